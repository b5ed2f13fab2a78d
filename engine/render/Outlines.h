// The outline stage turns each path of the draw list into straight edges on the frame.
//
//     a path and its matrix  ->  polygons  ->  fixed-point pixels  ->  runs of up to 16 edges, each with its box
//                      geometry/Outliner     ClosePolygons          CutIntoRuns
//
// The outliner simplifies, flattens curves, dashes and strokes. A circle of radius 100 px becomes some 80 edges in five
// runs, and a tile that sees a corner of it reads one or two of those.
//
// Threads take batches of neighbouring paths. A batch may start or end between two parts of a long path.
#pragma once

#include <rostrum/core/Threads.h>

#include "canvas/DrawList.h"
#include "core/Prefetch.h"
#include "geometry/Outliner.h"
#include "raster/coverage/Polygon.h"

namespace rostrum {

class Outlines {
public:
    /// Finds the edges of all of DrawList::Outlines.
    void Prepare(const DrawList& list, Executor& executor);

    /// The pixels that a command's outline really reaches, which may be far fewer than its bounds.
    [[nodiscard]] PixelBox GetPixels(const Command& command) const {
        return GetEdges(command).Pixels.Intersection(command.GetBounds());
    }
    [[nodiscard]] Contours GetContours(const Command& command) const;

    /// These start to load an outline: first where it is, and once that has had time to arrive, its edges.
    [[gnu::always_inline]] void PrefetchLocation(const Command& command) const { Prefetch(&GetEdges(command)); }
    [[gnu::always_inline]] void PrefetchEdges(const Command& command) const {
        constexpr std::uint32_t MostRuns = 32;  // a longer outline is mostly in other tiles
        const Edges& edges = GetEdges(command);
        const Batch& batch = m_batches[edges.BatchIndex];
        Prefetch(batch.Runs.GetData() + edges.FirstRun, std::min(edges.RunCount, MostRuns) * sizeof(EdgeRun));
        if (edges.RunCount <= MostRuns)
            Prefetch(batch.Points.GetData() + edges.FirstPoint, edges.PointCount * sizeof(FixedPoint));
    }

private:
    /// A part of one of DrawList::Outlines.
    struct Place {
        std::uint32_t Outline = 0;
        std::uint32_t Part = 0;
    };

    /// Where one outline's edges are kept, or those that one batch found of them.
    struct Edges {
        std::uint32_t BatchIndex;
        std::uint32_t FirstRun, RunCount;
        std::uint32_t FirstPoint, PointCount;
        std::uint32_t PolygonCount;
        std::uint16_t LaterBatches;  ///< How many start with more of its edges.
        bool JoinsContours;          ///< As in OutlineSource.
        bool HasSeveralContours;     ///< Its path has, though they may not all be in view.
        PixelBox Pixels;

        [[nodiscard]] bool MayOverlap() const { return JoinsContours || (HasSeveralContours && PolygonCount > 1); }
    };

    /// Neighbouring outlines that one thread works on.
    struct alignas(64) Batch {
        Buffer<FixedPoint, MaxRunEdges> Points;
        Buffer<EdgeRun> Runs;
        Outliner Maker;
        Edges Continued;  ///< If it starts within an outline, what it found of that.
    };

    [[nodiscard]] const Edges& GetEdges(const Command& command) const {
        ROSTRUM_ASSERT(command.Shape == ShapeKind::Outline);
        return m_edges[command.Geometry];
    }
    [[nodiscard]] EdgeList GetList(const Edges& edges) const;

    void PlanBatches(const DrawList& list, int threadCount);
    void RunBatch(const DrawList& list, std::uint32_t batchIndex);
    Edges FindEdges(const DrawList& list, Place first, std::uint32_t endPart, std::uint32_t batchIndex);
    void JoinBatches();

    std::vector<Place> m_starts;  ///< Of each batch, and then the end of the last.
    std::vector<Batch> m_batches;
    std::vector<EdgeList> m_continued;  ///< One for each batch.
    std::vector<Edges> m_edges;         ///< One for each of DrawList::Outlines.
};

}  // namespace rostrum
