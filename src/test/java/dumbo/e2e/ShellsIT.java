package dumbo.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The manual's commands must mean the same at the prompt of zsh, the default shell of macOS, as in
 * bash. No real program runs here: the PATH is empty, and each command only logs its arguments.
 */
class ShellsIT {
  private static final String LOG_EVERY_COMMAND =
      """
      log() { local line; printf -v line '<%s>' "$@"; printf '%s\\n' "${line//$'\\n'/ }" >>log; echo printed; }
      command_not_found_handle() { log "$@"; }
      command_not_found_handler() { log "$@"; }
      source() { log source "$@"; }
      PATH=/nonexistent
      """;

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{?([A-Z_]+)");
  private static final Pattern PROJECT_SCRIPT = Pattern.compile("(src/ops|\\.ci)/[\\w-]+");
  private static final Pattern INPUT_FILE = Pattern.compile("< ([\\w.]+)");

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("dumbo.e2e.Manual#allCommands")
  void zshReadsEachBlockAsBashDoes(String commands) throws Exception {
    assertThat(logOf("zsh -f -i", commands))
        .isEqualTo(logOf("bash --norc", commands))
        .contains("<status><0>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "curl \"aws:amz:$REGION:execute-api\"\n",
        "mvn verify    # a comment\n",
        "export NAME=value    # the name, in quotes\n",
        "curl http://127.0.0.1/solve?steps=10\n"
      })
  void whatZshReadsOtherwiseIsNoticed(String commands) throws Exception {
    assertThat(logOf("zsh -f -i", commands)).isNotEqualTo(logOf("bash --norc", commands));
  }

  /** Types the commands into a shell. The log is sorted, since a pipeline's parts race. */
  private List<String> logOf(String shell, String commands) throws Exception {
    Path home = Files.createTempDirectory(folder, "home");
    Files.writeString(home.resolve("typed"), LOG_EVERY_COMMAND + commands + "log status $?\n");
    for (String script : matches(PROJECT_SCRIPT, 0, commands)) {
      writeLoggingScript(home.resolve(script));
    }
    for (String file : matches(INPUT_FILE, 1, commands)) {
      Files.writeString(home.resolve(file), "");
    }
    Map<String, String> variables = new HashMap<>();
    for (String name : matches(VARIABLE, 1, commands)) {
      variables.put(name, "some/value.txt");
    }
    // Without a terminal of its own, an interactive zsh reads its commands from standard input.
    new Tool(variables, "setsid", "--wait", "sh", "-c", "cd \"$0\" && " + shell + " <typed", home)
        .finish(0);
    return Files.readAllLines(home.resolve("log")).stream().sorted().toList();
  }

  private static void writeLoggingScript(Path script) throws IOException {
    Files.createDirectories(script.getParent());
    Files.writeString(script, "#!/bin/sh\necho \"${0##*/}\" \"$@\" >>log\n");
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  private static List<String> matches(Pattern pattern, int group, String text) {
    return pattern.matcher(text).results().map(match -> match.group(group)).toList();
  }
}
