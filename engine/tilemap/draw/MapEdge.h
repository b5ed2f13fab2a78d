// Two maps that lie side by side must meet with no line between them. A filter would fade each one's edge into the
// clear texels beyond it, and two edges that are half opaque make only three quarters:
//
//     left map     1   1   0.5  0            The edge of an orthogonal map is straight. Its chunks are cut along it,
//     right map    0   0   0.5  1            so that the filter sees only one side, and are drawn with hard edges.
//     blended      1   1   0.75 1            The edge of any other map is a zigzag that only its tiles know. The
//                                            opaque texels along it are first drawn unfiltered, as an underlay.
#pragma once

#include <rostrum/image/Image.h>

#include <array>

#include "tilemap/Lattice.h"

namespace rostrum {

/// The edge of a map at one level. A Rect here is in that level's texels, with +Y down.
class MapEdge {
public:
    /// `cells` is the box of the map's cells, and `extent` how far their tiles reach.
    MapEdge(const Lattice& lattice, const GridBox& cells, const GridBox& extent, int level);

    [[nodiscard]] const GridBox& GetCells() const { return m_cells; }
    /// Whether it passes through, or outside, these texels.
    [[nodiscard]] bool Concerns(const GridBox& texels) const;

    /// Whether the map is cut along its edge. It must be orthogonal, and hold at least one whole texel.
    [[nodiscard]] bool IsCut() const { return !m_lattice.HasShiftedRows() && !GetWholeTexels(m_inside).IsEmpty(); }
    /// The inside of an orthogonal map.
    [[nodiscard]] const Rect& GetInside() const { return m_inside; }
    /// The nine parts that the lines of its four sides cut `area` into, some of them empty.
    [[nodiscard]] std::array<Rect, 9> Cut(const Rect& area) const;
    [[nodiscard]] static GridBox GetWholeTexels(const Rect& area);

    /// Turns `texels`, which are painted in `view`, into their underlay: opaque along the edge, and clear elsewhere.
    void MakeUnderlay(const GridBox& texels, PixelView view) const;

private:
    [[nodiscard]] bool IsNear(std::int64_t x, std::int64_t y) const;

    Lattice m_lattice;
    GridBox m_cells;
    int m_level;
    Rect m_inside;
    GridBox m_innerCells = {};  ///< No texel on these is near the edge.
};

}  // namespace rostrum
