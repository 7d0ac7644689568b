package dumbo.check.output;

import java.util.List;
import java.util.Set;

/**
 * What an output says of the answers.
 *
 * @param all the claims for both parts. Several for one part are rivals.
 * @param announced the parts that it mentions, whether or not an answer follows
 */
public record Claims(List<Claim> all, Set<Part> announced) {
  public static final Claims NONE = new Claims(List.of(), Set.of());

  public List<Claim> to(Part part) {
    return all.stream().filter(claim -> claim.part() == part).toList();
  }
}
