package inkstack.generate.world;

import inkstack.document.TerrainSet;
import inkstack.generate.SeededRandom;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The walkable cells of a dungeon: one room per sector of a grid, connected along a spanning tree with a few cycles.
 * All open cells are connected, and the border cells are solid.
 */
final class DungeonLayout {
    /** The minimum sector size in cells, if the map is large enough. */
    private static final int MIN_SECTOR_SIZE = 7;

    private record Span(int start, int length) {}

    private final SeededRandom random;
    private final int size;
    private final boolean[][] open;
    private final List<Rect> rooms = new ArrayList<>();

    /**
     * Generates a layout of {@code size}×{@code size} cells. If {@code cave}, rooms are rounded and walls are eroded.
     */
    DungeonLayout(SeededRandom random, int size, boolean cave) {
        this.random = random;
        this.size = size;
        open = new boolean[size][size];
        int maxSectors = Math.max(2, (size - 1) / MIN_SECTOR_SIZE);
        int columns = random.nextInt(Math.min(3, maxSectors), maxSectors);
        int rows = random.nextInt(Math.min(3, maxSectors), maxSectors);
        for (int sector = 0; sector < columns * rows; sector++) {
            boolean junction = random.nextBoolean(0.15);
            Span spanX = chooseRoomSpan(sector % columns, columns, junction);
            Span spanY = chooseRoomSpan(sector / columns, rows, junction);
            Rect room = new Rect(spanX.start(), spanY.start(), spanX.length(), spanY.length());
            rooms.add(room);
            carveArea(room, random.nextBoolean(0.25) || cave);
        }
        connectRooms(columns);
        if (cave) {
            erodeWalls();
        } else {
            rooms.forEach(this::addPillars);
        }
    }

    int getSize() {
        return size;
    }

    List<Rect> getRooms() {
        return rooms;
    }

    boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < size && y < size && open[y][x];
    }

    /** Returns how many of the eight neighboring cells are open. */
    int countOpenNeighbors(int x, int y) {
        return (int) IntStream.range(0, 8)
                .mapToObj(TerrainSet::getNeighborOffset)
                .filter(step -> isOpen(x + step.x(), y + step.y()))
                .count();
    }

    /** Returns the center cell of {@code room}, which is always open. */
    static Point getCenter(Rect room) {
        return new Point(room.x() + (room.width() - 1) / 2, room.y() + (room.height() - 1) / 2);
    }

    /** Returns a room's extent on one axis. A junction is a room only as wide as a corridor. */
    private Span chooseRoomSpan(int sector, int sectorCount, boolean junction) {
        int maxLength = (size - 1) / sectorCount - 1;
        int roomLength = random.nextInt(Math.max(2, maxLength / 2 + 1), maxLength);
        int length = junction ? 2 : roomLength;
        return new Span(1 + sector * (size - 1) / sectorCount + random.nextInt(0, maxLength - length), length);
    }

    private void carveArea(Rect area, boolean rounded) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                boolean corner =
                        (x == area.x() || x == area.getRight() - 1) && (y == area.y() || y == area.getBottom() - 1);
                open[y][x] |= !(rounded && corner && Math.min(area.width(), area.height()) > 3);
            }
        }
    }

    /** Runs Kruskal's algorithm over the edges between adjacent sectors. */
    private void connectRooms(int columns) {
        record SectorEdge(int first, int second, double weight, boolean allowsCycle) {}
        List<SectorEdge> edges = new ArrayList<>();
        for (int sector = 0; sector < rooms.size(); sector++) {
            if ((sector + 1) % columns > 0) {
                edges.add(new SectorEdge(sector, sector + 1, random.nextDouble(), random.nextBoolean(0.25)));
            }
            if (sector + columns < rooms.size()) {
                edges.add(new SectorEdge(sector, sector + columns, random.nextDouble(), random.nextBoolean(0.25)));
            }
        }
        edges.sort(Comparator.comparingDouble(SectorEdge::weight));
        List<Integer> componentIds =
                new ArrayList<>(IntStream.range(0, rooms.size()).boxed().toList());
        for (SectorEdge edge : edges) {
            if (edge.allowsCycle() || !componentIds.get(edge.first()).equals(componentIds.get(edge.second()))) {
                Collections.replaceAll(componentIds, componentIds.get(edge.second()), componentIds.get(edge.first()));
                carveCorridor(
                        getCenter(rooms.get(edge.first())),
                        getCenter(rooms.get(edge.second())),
                        edge.second() == edge.first() + 1);
            }
        }
    }

    /**
     * Corridors are two cells wide if the map is large enough, because walls in the three-quarter view hide narrower
     * ones.
     */
    private void carveCorridor(Point from, Point to, boolean horizontal) {
        Point bend = horizontal ? new Point(to.x(), from.y()) : new Point(from.x(), to.y());
        int extraWidth = size > 2 * MIN_SECTOR_SIZE + 2 ? 1 : 0;
        for (Point end : List.of(from, to)) {
            Rect segment = Rect.fromCorners(end, bend);
            carveArea(
                    new Rect(segment.x(), segment.y(), segment.width() + extraWidth, segment.height() + extraWidth),
                    false);
        }
    }

    /** Opens only cells adjacent to an open cell, which preserves connectivity. */
    private void erodeWalls() {
        TileableNoise erosionNoise = TileableNoise.of(random, size);
        for (int y = 1; y < size - 1; y++) {
            for (int x = 1; x < size - 1; x++) {
                boolean adjacentToOpen = isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y - 1) || isOpen(x, y + 1);
                open[y][x] |= adjacentToOpen
                        && countOpenNeighbors(x, y) >= 3
                        && erosionNoise.sampleSmooth(x, y, Math.max(2, size / 2)) > 0.25;
            }
        }
    }

    /** Adds a pillar only where all eight neighbors are open. */
    private void addPillars(Rect room) {
        if (random.nextBoolean(0.5) && Math.min(room.width(), room.height()) >= 6) {
            for (int y : List.of(room.y() + 1, room.getBottom() - 2)) {
                for (int x : List.of(room.x() + 1, room.getRight() - 2)) {
                    open[y][x] &= countOpenNeighbors(x, y) < 8;
                }
            }
        }
    }
}
