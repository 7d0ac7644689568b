package dumbo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dumbo.engine.grid.Grid;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.condition.OS;

/** Grids and small helpers that tests share. */
public final class Examples {
  /** Every property uses this seed, so that every run tries the same cases. */
  public static final String SEED = "20211211";

  /** The puzzle's large example: 1656 and 195. */
  public static final String LARGE =
      lines(
          "5483143223 2745854711 5264556173 6141336146 6357385478 "
              + "4167524645 2176841721 6882881134 4846848554 5283751526");

  /** The puzzle's small example: 259 and 6. */
  public static final String SMALL = lines("11111 19991 19191 19991 11111");

  /** The digits of pi: 1683, and a cycle of 84 steps from step 125. */
  public static final String NEVER =
      lines(
          "3141592653 5897932384 6264338327 9502884197 1693993751 "
              + "0582097494 4592307816 4062862089 9862803482 5342117067");

  private Examples() {}

  public static String lines(String rows) {
    return rows.replace(' ', '\n') + "\n";
  }

  public static String text(Grid grid) {
    return String.join("\n", grid.lines()) + "\n";
  }

  /** Rows of digits, parted by spaces or line breaks. */
  public static Grid grid(String rows) {
    byte[] energies = bytes(rows.replaceAll("\\s", ""));
    for (int i = 0; i < energies.length; i++) {
      energies[i] = (byte) (energies[i] - '0');
    }
    int columns = rows.split("\\s", -1)[0].length();
    return new Grid(energies.length / columns, columns, energies);
  }

  public static Grid random(Random random, int rows, int columns, int least, int most) {
    byte[] energies = new byte[rows * columns];
    for (int i = 0; i < energies.length; i++) {
      energies[i] = (byte) random.nextInt(least, most + 1);
    }
    return new Grid(rows, columns, energies);
  }

  /** Random grids. Those with a narrow band of energies have long cascades, and synchronize. */
  public static Arbitrary<Grid> grids(Arbitrary<Integer> rows, Arbitrary<Integer> columns) {
    return Combinators.combine(rows, columns, Arbitraries.of(0, 0, 0, 3, 6, 8), Arbitraries.longs())
        .as((height, width, least, seed) -> random(new Random(seed), height, width, least, 9));
  }

  /** Makes a symbolic link. A stock Windows account may not, so there the test is skipped. */
  public static void link(Path link, Path target) throws IOException {
    try {
      Files.createSymbolicLink(link, target);
    } catch (FileSystemException refused) {
      assumeFalse(OS.WINDOWS.isCurrentOs(), "This account may not make symbolic links");
      throw refused;
    }
  }

  public static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  public static JsonObject json(String text) {
    return JsonParser.parseString(text).getAsJsonObject();
  }
}
