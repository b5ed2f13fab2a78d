// Translucent triangles must be blended from back to front. Sorting them by one depth each goes wrong as soon as their
// sizes differ, so this is the depth sort of Newell, Newell and Sancha:
//
//     Take the triangles roughly from far to near. Before one is drawn, draw every other that lies behind it where the
//     two overlap. If two pass through each other, or several overlap in a cycle, cut one along another's plane and
//     start again.
//
// A grid over the screen finds the few triangles that may overlap a given one.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mesh/Overlap.h"

namespace rostrum {

class DepthSorter {
public:
    using Corners = std::array<std::uint32_t, 3>;

    struct Triangle {
        Corners Vertices;
        std::uint32_t Layer;  ///< Of two in one plane, that of the lower layer is drawn first.
        ScreenExtent Extent;
    };
    /// A vertex that lies `Share` of the way between two earlier ones.
    struct CutVertex {
        std::uint32_t From;
        std::uint32_t To;
        double Share;
    };

    /// Forgets all triangles, and keeps the memory.
    void Start(const Rect& pixels);
    /// Vertices are numbered as they come, and those that cuts make follow them.
    void AddVertex(Vector4D clip) { m_vertices.push_back(clip); }
    [[nodiscard]] ClipTriangle GetPositions(Corners corners) const;
    /// Add the layers in order, roughly from far to near. A triangle that reaches no pixel's centre is dropped.
    void AddTriangle(Corners corners, std::uint32_t layer);

    /// Returns the triangles' numbers from back to front.
    [[nodiscard]] std::span<const std::uint32_t> Sort();
    [[nodiscard]] const Triangle& GetTriangle(std::uint32_t number) const { return m_triangles[number]; }
    [[nodiscard]] std::span<const CutVertex> GetCutVertices() const { return m_cutVertices; }

private:
    enum class Progress : std::uint8_t { Waiting, Opened, Drawn };
    struct Visit {
        Progress State = Progress::Waiting;
        std::uint32_t ComparedWith = ~std::uint32_t{0};  ///< Two triangles may meet in several cells.
        bool IsCut = false;
    };
    struct CellEntry {
        std::uint32_t Number;
        double FarthestFromHere;  ///< Of this triangle and all that follow it in the cell.
    };
    struct Cut {
        std::uint32_t Number;
        Vector4D Plane;
    };

    template <class Action>
    void ForEachCell(const Rect& bounds, const Action& action) const;
    void FillGrid();
    void Order();
    void PushThoseBehind(std::uint32_t number);
    void Compare(std::uint32_t number, const TriangleBeam& beam, std::uint32_t other);
    void BreakCycle(std::uint32_t first);
    /// Whether the triangle is to be cut in this round: by the plane of `knife`, or by an earlier choice.
    bool PlanCut(std::uint32_t number, std::uint32_t knife);
    void MakeCut(const Cut& cut);

    Rect m_pixels;
    std::vector<Vector4D> m_vertices;
    std::vector<CutVertex> m_cutVertices;
    std::vector<Triangle> m_triangles;

    double m_cellsPerPixel = 1;
    int m_columns = 0;
    std::vector<std::uint32_t> m_cellStarts;  ///< In m_entries. They move past triangles that need no more comparing.
    std::vector<std::uint32_t> m_cellEnds;
    std::vector<CellEntry> m_entries;

    std::int64_t m_budget = 0;  ///< Of cell entries to look at. Once it is spent, the rough order stands.
    std::vector<Visit> m_visits;
    std::vector<std::uint32_t> m_stack;
    std::vector<std::uint32_t> m_order;
    std::vector<std::uint32_t> m_cycle;
    std::vector<Cut> m_cuts;
};

}  // namespace rostrum
