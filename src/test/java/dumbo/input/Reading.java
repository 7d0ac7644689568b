package dumbo.input;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dumbo.Examples;
import dumbo.api.Solver;
import dumbo.request.Note;
import dumbo.request.Options;
import dumbo.request.Problem;
import java.util.List;

/** Short ways to read a grid in a test. */
final class Reading {
  private Reading() {}

  static Options options(String... namesAndValues) throws Problem {
    Options options = new Options();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      options.put(namesAndValues[i], namesAndValues[i + 1]);
    }
    return options;
  }

  static Puzzle read(String input, String... options) throws Problem {
    return Solver.read(Examples.bytes(input), options(options));
  }

  static Problem refusal(String input, String... options) {
    return refusal(Examples.bytes(input), options);
  }

  static Problem refusal(byte[] input, String... options) {
    return assertThatExceptionOfType(Problem.class)
        .isThrownBy(() -> Solver.read(input, options(options)))
        .actual();
  }

  static List<String> noteCodes(Puzzle puzzle) {
    return puzzle.notes().stream().map(Note::code).toList();
  }
}
