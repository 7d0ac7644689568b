package dumbo.classroom;

import dumbo.check.output.Part;
import dumbo.engine.Answers;
import dumbo.engine.Outcome.Synchronized;
import dumbo.request.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The numbers that answer a grid. A teacher's own grid may have none for part 2. */
record RightAnswers(Map<Part, Long> byPart) {
  static RightAnswers of(Answers answers) {
    Map<Part, Long> byPart = new EnumMap<>(Part.class);
    if (answers.part1() != null) {
      byPart.put(Part.ONE, answers.part1());
    }
    if (answers.outcome() instanceof Synchronized at) {
      byPart.put(Part.TWO, (long) at.step());
    }
    return new RightAnswers(byPart);
  }

  /**
   * The parts whose answer stands anywhere in a text as a whole number, as 1656 or as 1,656. Since
   * languages separate thousands differently, any one character may stand for the comma.
   */
  Set<Part> standingIn(Text text) {
    Set<Part> found = EnumSet.noneOf(Part.class);
    long number = 0;
    long withThousands = 0;
    int digits = 0;
    try (Reader reader = new BufferedReader(text.open())) {
      int character;
      do {
        character = reader.read();
        if (Character.isDigit(character)) {
          number = number * 10 + Character.digit(character, 10);
          digits++;
        } else if (digits > 0) {
          if (digits == 3) {
            withThousands = withThousands * 1000 + number;
          } else {
            withThousands = number;
          }
          addPartsAnsweredBy(number, found);
          addPartsAnsweredBy(withThousands, found);
          number = 0;
          digits = 0;
        } else {
          withThousands = 0;
        }
      } while (character != -1);
    } catch (IOException e) {
      throw new UncheckedIOException(e); // The text is in memory.
    }
    return found;
  }

  private void addPartsAnsweredBy(long number, Set<Part> parts) {
    for (Map.Entry<Part, Long> answer : byPart.entrySet()) {
      if (answer.getValue() == number) {
        parts.add(answer.getKey());
      }
    }
  }
}
