package dumbo.input;

import dumbo.input.Line.TextLine;
import dumbo.request.Problem;
import dumbo.request.Problem.Code;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Notices a request that is being read as text because it is not JSON, such as YAML with {@code
 * grid:} and {@code steps: 10}, or a multipart form under another Content-Type. Skipping its
 * options as text would answer another question.
 */
final class LostOptions {
  /** The patterns have a class of their own, so that they are compiled only when needed. */
  private static final class Patterns {
    static final Pattern GRID_MEMBER = Pattern.compile("(?<!in )\\bgrid[\"'”’\\\\]* *:");
    static final Pattern FORM_FIELD = Pattern.compile("(?i)Content-Disposition: *form-data");
    static final Pattern OPTION_MEMBER =
        Pattern.compile(
            "\\b((steps|maxSteps|columns|from|to)[\"'”’\\\\]* *:[ \"'“‘\\\\]*\\d"
                + "|(part[12]|output)[\"'”’\\\\]+ *:)");
  }

  private boolean hasGridMember;
  private @Nullable Position option;
  private @Nullable Position formField;

  void add(TextLine line) {
    if (line.text().contains(":")) {
      hasGridMember |= Patterns.GRID_MEMBER.matcher(line.text()).find();
      if (Patterns.OPTION_MEMBER.matcher(line.text()).find()) {
        option = line.position();
      }
      if (formField == null && Patterns.FORM_FIELD.matcher(line.text()).lookingAt()) {
        formField = line.position();
      }
    }
  }

  /** Refuses the input if it is a form, or if its text names both a grid and an option. */
  void checkNone() throws Problem {
    if (formField != null) {
      String detail =
          "Line %s begins a field of a multipart form. Send such a form over HTTP with the header"
              + " Content-Type: multipart/form-data and its boundary, which curl -F and browsers"
              + " set unless you set another.";
      throw new Problem(Code.BAD_REQUEST, detail.formatted(formField.line()))
          .at(formField.line(), formField.column());
    }
    if (hasGridMember && option != null) {
      String detail =
          "Line %s holds an option, but the request around it is not JSON. Send JSON alone, with its"
              + " double quotes; from a file, if a shell strips them.";
      throw new Problem(Code.BAD_REQUEST, detail.formatted(option.line()))
          .at(option.line(), option.column());
    }
  }
}
