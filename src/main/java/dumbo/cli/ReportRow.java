package dumbo.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dumbo.api.StoredResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a stored result, of any format so far, as a row of the report. */
final class ReportRow {
  static final List<String> HEADINGS =
      List.of("key", "outcome", "part1", "part2", "rows", "columns", "message");

  static final List<String> GRADE_HEADINGS =
      List.of("steps", "verdict", "claimed1", "claimed2", "firstWrongStep", "mistakes");

  private ReportRow() {}

  /**
   * The document's cells.
   *
   * @throws IllegalArgumentException if it is no result, with a sentence that says so
   */
  static List<String> of(JsonElement document) {
    String format = text(document, "format");
    String outcome = text(document, "code").isEmpty() ? text(document, "outcome") : "error";
    if (!format.isEmpty() && !format.equals(String.valueOf(StoredResult.FORMAT))) {
      throw new IllegalArgumentException("This has a format that needs a later release.");
    }
    if (format.isEmpty() || outcome.isEmpty()) {
      throw new IllegalArgumentException("This is not the result of an upload or of solve --json.");
    }
    return List.of(
        text(document, "source", "key"),
        outcome,
        text(document, "part1"),
        text(document, "part2"),
        text(document, "rows"),
        text(document, "columns"),
        message(document));
  }

  /** The cells that {@code --grades} adds. */
  static List<String> grades(JsonElement document) {
    JsonElement check = member(document, "check");
    return List.of(
        text(document, "steps"),
        text(check, "verdict"),
        text(check, "part1", "claimed"),
        text(check, "part2", "claimed"),
        text(check, "states", "firstWrong", "step"),
        String.join(" ", each(member(check, "mistakes"), "code")));
  }

  private static String message(JsonElement document) {
    List<String> sentences = new ArrayList<>(List.of(text(document, "detail")));
    if (member(document, "cycle") instanceof JsonObject cycle) {
      sentences.add(AnswerWording.never(text(cycle, "start"), text(cycle, "length")));
    }
    if (member(document, "searched") instanceof JsonObject searched) {
      sentences.add(AnswerWording.undecided(text(searched, "steps")));
      sentences.add(
          text(searched, "stoppedBy").equals("time")
              ? "Time ran out: raise UploadTimeout, or use the command line, which has no time limit."
              : "Raise maxSteps to look further.");
    }
    sentences.addAll(each(member(document, "notes"), "detail"));
    return String.join(" ", sentences).strip();
  }

  private static List<String> each(@Nullable JsonElement list, String name) {
    return list instanceof JsonArray array
        ? array.asList().stream().map(element -> text(element, name)).toList()
        : List.of();
  }

  private static @Nullable JsonElement member(@Nullable JsonElement element, String... path) {
    for (String name : path) {
      element = element instanceof JsonObject object ? object.get(name) : null;
    }
    return element;
  }

  /** A value as it is spelled, so that a number of any size stays exact. */
  private static String text(@Nullable JsonElement element, String... path) {
    return member(element, path) instanceof JsonPrimitive value ? value.getAsString() : "";
  }
}
