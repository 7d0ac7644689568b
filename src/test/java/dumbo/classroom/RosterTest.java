package dumbo.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dumbo.request.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these rosters a tilde stands for a line break, and a caret for a zero byte. */
class RosterTest {
  private final List<String> remarks = new ArrayList<>();

  private List<String> read(byte[] roster, String... columns) throws Problem {
    return Roster.read(roster, List.of(columns), remarks::add);
  }

  private List<String> read(String roster, String... columns) throws Problem {
    return read(roster.replace("~", "\r\n").getBytes(UTF_8), columns);
  }

  private String refusal(String roster, String... columns) {
    byte[] bytes = roster.replace('~', '\n').replace('^', '\0').getBytes(ISO_8859_1);
    return catchThrowableOfType(Problem.class, () -> read(bytes, columns)).detail();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\uFEFF%s\r\n", "\"%s\"\r\n", "%s,,\n", " %s\u00A0\n\n", "%s;\r"})
  void aListGivesTheSameNamesHoweverItIsSaved(String line) throws Problem {
    String roster = line.formatted("Zoë Ruiz") + line.formatted("Lee, Ann");
    assertThat(read(roster.getBytes(UTF_8))).containsExactly("Zoë Ruiz", "Lee, Ann");
    assertThat(read(roster.getBytes(UTF_16))).containsExactly("Zoë Ruiz", "Lee, Ann");
  }

  @Test
  void quotesKeepACommaAndADoubledQuoteInAName() throws Problem {
    assertThat(read("\"Lee,\"\"Annie\"\" 2 \"")).containsExactly("Lee,\"Annie\" 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "First name,Last name,Id~Ann,Lee,1~\"s1\",,2~,,~,,3~",
        "\uFEFFId;last NAME;First Name~1;\"Lee\";Ann~;;~2;;s1;~3;;~",
        "CS101, \"spring\" term~First name\tLast name\tId~Ann \t Lee~s1~\t\t3"
      })
  void theNamesAreTakenFromTheColumnsOfAnExport(String table) throws Problem {
    assertThat(read(table, "First name", "Last name")).containsExactly("Ann Lee", "s1");
    assertThat(remarks).containsExactly("Line 5 has no name in that column, so it gets no grid.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CS101~"Id",Name~1,a      | The table begins: 'Id', 'Name'.
          Name~a                   | The table begins: 'Name
          First,Last~Lee, Ann,Roe  | Line 2: 'Lee Ann' has more cells than headings
          First,Last~a,b~A,B       | Line 3: 'A B' could not be told from 'a b'
          First,Last~"a,b~c,d      | cannot be read to its end
          """)
  void aBadTableIsRefusedWithItsCause(String table, String message) {
    assertThat(refusal(table, "First", "Last")).contains(message);
  }

  @Test
  void aMessageQuotesOnlyTheFirstCellsOfAGradebookWithManyColumns() {
    String headings = String.join(",", Roster.numbered(31));
    assertThat(refusal(headings, "Name")).endsWith("'student-030'.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a~b/c           | Line 2: 'b/c' is a path
          a~b\\c          | is a path
          a~.b            | Line 2: '.b' is a path
          Ann Lee~ann_lee | Line 2: 'ann_lee' could not be told from 'Ann Lee'
          id,name~1,a     | Line 1: 'id,name' has several columns: 'id', 'name'. Name one with --column
          Lee, Ann~7, Bo  | Line 2: '7, Bo' has several columns
          a~Zoë           | Save the roster as UTF-8
          a~b\bc          | has an invisible character
          sep=,~a         | Line 1: 'sep=' is a comment, a setting
          a~"b~c"         | Line 2: '"b' is a comment, a setting or half of a cell
          a~---           | Line 2: '---' has no letter
          ~~              | The roster is empty
          PK^^^^          | unzip it
          """)
  void aBadListIsRefusedWithItsLine(String roster, String message) {
    assertThat(refusal(roster)).contains(message);
  }

  @Test
  void aNameMayHave200Bytes() throws Problem {
    assertThat(read("a".repeat(200))).hasSize(1);
    assertThat(refusal("a".repeat(201))).contains("is too long for a file's name");
  }

  @Test
  void aRosterMayHave10000NamesAndALongerOneIsNeverCutShort() throws Problem {
    assertThat(read(String.join("~", Roster.numbered(10_000)))).hasSize(10_000);
    assertThat(refusal(String.join("~", Roster.numbered(10_001)))).contains("over 10,000 names");
  }
}
