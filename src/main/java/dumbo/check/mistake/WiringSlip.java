package dumbo.check.mistake;

import dumbo.engine.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * One way in which a program may feed the wrong cells, the same at every step. For example, flashes
 * in the top row may give the neighbour below nothing.
 *
 * <p>A <em>link</em> is one way for a flash to reach a cell, such as "from above". A slip removes
 * some links, or adds them once more. Sets of links are bit masks.
 *
 * @param region for each cell, the links into it that lie in the slip's region
 * @param links which of those the slip concerns
 * @param adds true if it adds these links, and false if it removes them
 * @param words what the program does, in words for its author
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record WiringSlip(long[] region, long links, boolean adds, String words) {
  /** The links of the eight true neighbours, in reading order of the cell that is fed. */
  static final long NEIGHBOURS = 0xFF;

  /** The step's own gain of 1, treated as a link that is always active. */
  static final int CHARGE = 8;

  /** The links of the four neighbours that are not diagonal. */
  private static final long STRAIGHT = 0b0101_1010;

  private static final String ANY_EDGE = " on any edge";

  /** The places of the neighbours in a block of 3 by 3 cells. */
  private static final int[] OFFSETS = {0, 1, 2, 3, 5, 6, 7, 8};

  private static final String[] DIRECTIONS = {
    "above left", "above", "above right", "to the left",
    "to the right", "below left", "below", "below right"
  };

  private record Region(String name, String advice, IntPredicate holds) {
    boolean isEverywhere() {
      return name.isEmpty();
    }
  }

  private record Directions(long links, String name) {
    /** How a cell that lies in one of these directions from a flash is fed. */
    String asRole() {
      if (links == NEIGHBOURS) {
        return "by a flash";
      }
      return Long.bitCount(links) > 1 ? "as one of " + name : "as " + name;
    }
  }

  /**
   * The links of a grid.
   *
   * @param sources for each link and cell, the cell whose flash reaches it by that link, or -1
   * @param slips every slip that is tried, the simpler ones first
   */
  record Links(List<int[]> sources, List<WiringSlip> slips) {}

  static Links of(Grid grid) {
    Links links = new Links(new ArrayList<>(), new ArrayList<>());
    for (int offset : OFFSETS) {
      addLink(links, grid, cell -> moved(grid, cell, offset / 3 - 1, offset % 3 - 1));
    }
    addLink(links, grid, cell -> -1);
    for (Region region : regions(grid.rows(), grid.columns())) {
      addSlips(links, grid, region);
    }
    addFalseNeighbours(links, grid);
    return links;
  }

  private static List<Region> regions(int rows, int columns) {
    IntPredicate top = cell -> cell < columns;
    IntPredicate bottom = cell -> cell / columns == rows - 1;
    IntPredicate left = cell -> cell % columns == 0;
    IntPredicate right = cell -> cell % columns == columns - 1;
    IntPredicate edge = top.or(bottom).or(left).or(right);
    String bounds = "your bounds for that edge";
    String branch = "the branch for that corner";
    return List.of(
        new Region("", "your eight offsets, or the ranges that make them", cell -> true),
        new Region(" in the top row", bounds, top),
        new Region(" in the bottom row", bounds, bottom),
        new Region(" in the first column", bounds, left),
        new Region(" in the last column", bounds, right),
        new Region(" in the first row or column", "your lower bounds", top.or(left)),
        new Region(" in the last row or column", "your upper bounds", bottom.or(right)),
        new Region(" in the top left corner", branch, top.and(left)),
        new Region(" in the top right corner", branch, top.and(right)),
        new Region(" in the bottom left corner", branch, bottom.and(left)),
        new Region(" in the bottom right corner", branch, bottom.and(right)),
        new Region(ANY_EDGE, "your bounds", edge),
        new Region(" away from the edges", "the branch for inner cells", edge.negate()),
        new Region(" in the second row", bounds, cell -> cell / columns == 1),
        new Region(" in the last row but one", bounds, cell -> cell / columns == rows - 2),
        new Region(" in the second column", bounds, cell -> cell % columns == 1),
        new Region(" in the last column but one", bounds, cell -> cell % columns == columns - 2),
        new Region(
            " outside the first five rows and columns",
            "for a size that is left over from the small example",
            cell -> cell / columns >= 5 || cell % columns >= 5),
        new Region(
            " whose row and column are equal",
            "for a test that compares a row with a column",
            cell -> cell / columns == cell % columns));
  }

  private static List<Directions> directions() {
    List<Directions> all = new ArrayList<>();
    all.add(new Directions(NEIGHBOURS, "its neighbours"));
    for (int link = 0; link < DIRECTIONS.length; link++) {
      all.add(new Directions(1L << link, "the neighbour " + DIRECTIONS[link]));
    }
    all.add(new Directions(0b0000_0111, "the three neighbours above"));
    all.add(new Directions(0b1110_0000, "the three neighbours below"));
    all.add(new Directions(0b0010_1001, "the three neighbours to the left"));
    all.add(new Directions(0b1001_0100, "the three neighbours to the right"));
    all.add(new Directions(0b1010_0101, "the diagonal neighbours"));
    all.add(new Directions(STRAIGHT, "the neighbours in its own row and column"));
    return all;
  }

  private static void addSlips(Links links, Grid grid, Region region) {
    long[] from = new long[grid.cells()];
    long[] into = new long[grid.cells()];
    for (int cell = 0; cell < grid.cells(); cell++) {
      into[cell] = region.holds.test(cell) ? -1L : 0;
      for (int link = 0; link < CHARGE; link++) {
        int source = links.sources.get(link)[cell];
        if (source >= 0 && region.holds.test(source)) {
          from[cell] |= 1L << link;
        }
      }
    }
    if (region.name.equals(ANY_EDGE)) {
      long[] along = new long[grid.cells()];
      Arrays.setAll(along, cell -> from[cell] & into[cell]);
      String words =
          "A flash on an edge feeds its neighbours on that edge twice: skip a neighbour that lies"
              + " outside the grid, instead of clamping its index.";
      links.slips.add(new WiringSlip(along, STRAIGHT, true, words));
    }
    for (boolean adds : new boolean[] {false, true}) {
      links.slips.add(new WiringSlip(into, 1L << CHARGE, adds, chargeWords(region, adds)));
      for (Directions to : directions()) {
        links.slips.add(new WiringSlip(from, to.links, adds, feedingWords(region, to, adds)));
        if (!region.isEverywhere()) {
          links.slips.add(new WiringSlip(into, to.links, adds, beingFedWords(region, to, adds)));
        }
      }
    }
  }

  private static String chargeWords(Region region, boolean adds) {
    String octopus = region.isEverywhere() ? "Every octopus" : "An octopus" + region.name;
    String sentence =
        "%s gains %s at the start of a step: check the loop that adds 1, its bounds, and that its"
            + " result is kept.";
    return sentence.formatted(octopus, adds ? "2" : "nothing");
  }

  private static String feedingWords(Region region, Directions to, boolean adds) {
    if (adds) {
      return "A flash%s feeds %s twice: check %s.".formatted(region.name, to.name, region.advice);
    }
    if (to.links == NEIGHBOURS) {
      return "A flash%s feeds nobody: check %s.".formatted(region.name, region.advice);
    }
    return "A flash%s does not feed %s: check %s.".formatted(region.name, to.name, region.advice);
  }

  private static String beingFedWords(Region region, Directions to, boolean adds) {
    String sentence =
        adds
            ? "An octopus%s is fed twice %s: check %s."
            : "An octopus%s is never fed %s: check %s.";
    return sentence.formatted(region.name, to.asRole(), region.advice);
  }

  /** Adds the links to cells that are no neighbours: too far away, or across an edge. */
  private static void addFalseNeighbours(Links links, Grid grid) {
    long beyondRange = 0;
    for (int offset = 0; offset < 25; offset++) {
      int down = offset / 5 - 2;
      int right = offset % 5 - 2;
      if (Math.max(Math.abs(down), Math.abs(right)) == 2) {
        String words =
            "A flash also feeds the cell at offset %+d in rows and %+d in columns, which is no"
                + " neighbour: check your eight offsets.";
        long link = addLink(links, grid, cell -> moved(grid, cell, down, right));
        addEverywhere(links, link, words.formatted(down, right));
        if (Math.min(down, right) > -2) {
          beyondRange |= link;
        }
      }
    }
    addEverywhere(
        links, beyondRange, "A flash feeds cells up to two away: check where your ranges end.");
    addAcrossEdge(links, grid, -1, "first", "last");
    addAcrossEdge(links, grid, 1, "last", "first");
  }

  /**
   * Adds the links from one edge to the opposite one.
   *
   * @param side -1 for the first row and column, and 1 for the last
   */
  private static void addAcrossEdge(Links links, Grid grid, int side, String from, String to) {
    String sentence =
        "A flash in the %1$s %3$s feeds the %2$s %3$s: skip a neighbour that lies outside the grid,"
            + " and beware of index -1.";
    String ofRows = sentence.formatted(from, to, "row");
    String ofColumns = sentence.formatted(from, to, "column");
    int y = -side * (grid.rows() - 1);
    int x = -side * (grid.columns() - 1);
    addFalseNeighbour(links, grid, ofRows, new int[][] {{y, -1}, {y, 0}, {y, 1}});
    addFalseNeighbour(links, grid, ofColumns, new int[][] {{-1, x}, {0, x}, {1, x}});
    // In a flat array, the cell past a row's end lies in the next row.
    addFalseNeighbour(links, grid, ofColumns, new int[][] {{0, x}, {side, x}, {2 * side, x}});
  }

  private static void addFalseNeighbour(Links links, Grid grid, String words, int[][] offsets) {
    long mask = 0;
    for (int[] offset : offsets) {
      mask |= addLink(links, grid, cell -> moved(grid, cell, offset[0], offset[1]));
    }
    addEverywhere(links, mask, words);
  }

  private static void addEverywhere(Links links, long mask, String words) {
    // The first slip's region is the whole grid.
    links.slips.add(new WiringSlip(links.slips.get(0).region, mask, true, words));
  }

  /** Adds the link by which each cell feeds its {@code target}, and returns the link's bit. */
  private static long addLink(Links links, Grid grid, IntUnaryOperator target) {
    int[] sources = new int[grid.cells()];
    Arrays.fill(sources, -1);
    for (int cell = 0; cell < sources.length; cell++) {
      if (target.applyAsInt(cell) >= 0) {
        sources[target.applyAsInt(cell)] = cell;
      }
    }
    links.sources.add(sources);
    return 1L << (links.sources.size() - 1);
  }

  private static int moved(Grid grid, int cell, int down, int right) {
    int row = cell / grid.columns() + down;
    int column = cell % grid.columns() + right;
    boolean inside = row >= 0 && row < grid.rows() && column >= 0 && column < grid.columns();
    return inside ? row * grid.columns() + column : -1;
  }
}
