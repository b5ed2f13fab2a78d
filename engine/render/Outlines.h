// The outline stage turns each path of the draw list into straight edges on the frame.
//
//     a path and its matrix  ->  polygons  ->  fixed-point pixels  ->  runs of up to 16 edges, each with its box
//                      geometry/Outliner     ClosePolygons          CutIntoRuns
//
// The outliner simplifies, flattens curves, dashes and strokes. A circle of radius 100 px becomes some 80 edges in five
// runs, and a tile that sees a corner of it reads one or two of those.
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
    /// Neighbouring outlines that one thread works on.
    struct alignas(64) Batch {
        Buffer<FixedPoint, MaxRunEdges> Points;
        Buffer<EdgeRun> Runs;
        Outliner Maker;
    };

    /// Where one outline's edges are kept.
    struct Edges {
        std::uint32_t BatchIndex;
        std::uint32_t FirstRun, RunCount;
        std::uint32_t FirstPoint, PointCount;
        bool HasSeveralContours;
        PixelBox Pixels;
    };

    [[nodiscard]] const Edges& GetEdges(const Command& command) const {
        ROSTRUM_ASSERT(command.Shape == ShapeKind::Outline);
        return m_edges[command.Geometry];
    }
    Edges FindEdges(const DrawList& list, OutlineSource source, std::uint32_t batchIndex);

    std::vector<Batch> m_batches;
    std::vector<Edges> m_edges;  ///< One for each of DrawList::Outlines.
};

}  // namespace rostrum
