package dumbo.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dumbo.classroom.Owners.MixUp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnersTest {
  private static List<Path> paths(String... paths) {
    return Stream.of(paths).map(Path::of).toList();
  }

  private static List<Path> pathsInDoubt(List<String> students, List<Path> paths) {
    return paths.stream().filter(new Owners(students, paths)::isInDoubt).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%s_4471_assignsubmission_file/s1.txt", "%s_LATE_51_902_s1.txt", "day-11-%s/a/s1"})
  void aFileBelongsToTheFirstAndLongestNameInItsPath(String layout) {
    List<Path> paths =
        paths(
            layout.formatted("ann-lee"), layout.formatted("ANN LEE PARK"), layout.formatted("s10"));
    Owners owners = new Owners(List.of("Ann Lee", "Ann Lee-Park", "Park", "s1", "s10"), paths);
    assertThat(owners.filesOf("Ann Lee")).containsExactly(paths.get(0));
    assertThat(owners.filesOf("Ann Lee-Park")).containsExactly(paths.get(1));
    assertThat(owners.filesOf("s10")).containsExactly(paths.get(2));
    assertThat(owners.filesOf("s1")).isEmpty();
    assertThat(paths).noneMatch(owners::isInDoubt);
  }

  @Test
  void aNameIsFoundWithoutTheApostropheThatMoodleLeavesOut() {
    Owners owners =
        new Owners(List.of("Sean O'Brien", "D'Arcy", "Darcy"), paths("Sean OBrien_7/a", "darcy/a"));
    assertThat(owners.filesOf("Sean O'Brien")).isEqualTo(paths("Sean OBrien_7/a"));
    assertThat(owners.filesOf("Darcy")).isEqualTo(paths("darcy/a"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"day-11-%s/out.txt", "Day 11-88/day-11-%s/out.txt", "88/%s_4471/day.txt"})
  void aWordOfTheAssignmentsIsNobodysName(String layout) {
    List<Path> paths =
        paths(
            layout.formatted("day"),
            layout.formatted("ann"),
            layout.formatted("bo"),
            layout.formatted("zed"));
    Owners owners = new Owners(List.of("day", "88", "ann", "bo"), paths);
    assertThat(owners.filesOf("day")).containsExactly(paths.get(0));
    assertThat(owners.filesOf("ann")).containsExactly(paths.get(1));
    assertThat(owners.filesOf("88")).isEmpty();
    assertThat(owners.nobodys()).containsExactly(paths.get(3));
    assertThat(owners.mixUps()).isEmpty();
  }

  @Test
  void aFileThatTheTeacherAddedDoesNotHideTheAssignmentsWord() {
    List<Path> paths = paths("day-11-ann/a", "day-11-bo/a", "cy.txt", "index.html");
    Owners owners = new Owners(List.of("day", "ann", "bo", "cy"), paths);
    assertThat(owners.filesOf("day")).isEmpty();
    assertThat(owners.filesOf("cy")).isEqualTo(paths("cy.txt"));
  }

  @Test
  void aStudentKeepsAFileThatIsNamedAfterAClassmate() {
    Owners owners = new Owners(List.of("ann", "bo", "cy"), paths("ann/bo.txt", "cy/out.txt"));
    assertThat(owners.filesOf("ann")).isEqualTo(paths("ann/bo.txt"));
    assertThat(owners.mixUps()).isEmpty();
  }

  @Test
  void aStudentCalledTestDoesNotGetTheTestsOfSomebodyWhoIsNotOnTheRoster() {
    List<Path> paths = paths("ann/test/a", "bo/test/a", "test/test/a", "zed/test/a");
    Owners owners = new Owners(List.of("ann", "bo", "test"), paths);
    assertThat(owners.filesOf("test")).isEqualTo(paths("test/test/a"));
    assertThat(owners.nobodys()).isEqualTo(paths("zed/test/a"));
  }

  @Test
  void oneFileWithTwoNamesDoesNotMakeTheSecondAWordOfTheAssignments() {
    Owners owners = new Owners(List.of("ann", "bo"), paths("ann-for-bo.txt", "bo.txt"));
    assertThat(owners.filesOf("bo")).isEqualTo(paths("bo.txt"));
  }

  @Test
  void aLoneSubmissionKeepsItsOnlyName() {
    Owners owners = new Owners(List.of("ann", "bo"), paths("day-11-ann/a", "day-11-ann/b"));
    assertThat(owners.filesOf("ann")).hasSize(2);
    assertThat(owners.mixUps()).isEmpty();
  }

  @Test
  void aLoneSubmissionWithTwoNamesMayBeEithers() {
    Owners owners = new Owners(List.of("ann", "bo", "day"), paths("day-11-ann/a"));
    assertThat(owners.filesOf("ann")).hasSize(1);
    assertThat(owners.mixUps()).containsExactly(new MixUp("day", "ann"));
  }

  @Test
  void anAbsentStudentMayHaveHandedInUnderAPartOfTheirName() {
    List<String> roster =
        List.of("Wei Wang", "Wei Wang 2", "Li", "Bo Li", "Ann", "Ann Lee", "Cy", "Cy Roe");
    Owners owners =
        new Owners(roster, paths("Wei Wang_1/a", "Li Bo_2/a", "Ann_3/a", "Ann Lee_4/a"));
    assertThat(owners.mixUps())
        .containsExactly(new MixUp("Wei Wang 2", "Wei Wang"), new MixUp("Bo Li", "Li"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Bo Li Chen_3/a.txt",
        "Mary Bo Li_3/a.txt",
        "Bo Li.Chen/a.txt",
        "bo-li-chen",
        "bo-li-chen.txt"
      })
  void aStrangeWordBesideANameCastsDoubt(String stranger) {
    List<Path> paths = paths("Ann_1/a.txt", "Cy_2/a.txt", stranger);
    assertThat(pathsInDoubt(List.of("Ann", "Cy", "Bo Li"), paths)).isEqualTo(paths(stranger));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bo.md", "all/bo.log", "bo_LATE_3_out.txt", "bo_77777_out.txt"})
  void anEndingAnIdOrCanvassWordForLateWorkIsNotStrange(String path) {
    List<Path> paths = paths("ann_1_out.txt", "cy_2_out.txt", path);
    assertThat(pathsInDoubt(List.of("ann", "bo", "cy"), paths)).isEmpty();
  }

  @Test
  void aNameWithAnIdIsInNoDoubt() {
    List<Path> paths =
        paths("Ann_1_file/a", "Cy_2_file/a", "Wei Wang_5001_file/a", "leeann_4471_9_a");
    assertThat(pathsInDoubt(List.of("Ann", "Cy", "Wei Wang 5001", "4471"), paths)).isEmpty();
  }

  @Test
  void strangeWordsCastNoDoubtWhereMostStudentsHaveOne() {
    List<String> roster = List.of("ann", "bo", "cy");
    assertThat(pathsInDoubt(roster, paths("ann-final.txt", "output-bo.txt", "cy.txt"))).isEmpty();
    assertThat(pathsInDoubt(roster, paths("ann-final.txt", "cy.txt"))).hasSize(1);
  }

  @Test
  void inALargeClassAWordIsUsualOnlyIfATenthHaveIt() {
    List<String> roster = IntStream.range(0, 30).mapToObj(n -> "s" + n).toList();
    List<Path> paths = new ArrayList<>(roster.stream().map(Path::of).toList());
    paths.addAll(paths("s1 Chen", "s2 Chen"));
    assertThat(pathsInDoubt(roster, paths)).isEqualTo(paths("s1 Chen", "s2 Chen"));
    paths.add(Path.of("s3 Chen"));
    assertThat(pathsInDoubt(roster, paths)).isEmpty();
  }
}
