#include "render/Outlines.h"

#include "raster/coverage/Runs.h"

namespace rostrum {

static_assert(MaxImageSide + GuardBand < FixedRange, "an outline's points must fit a FixedPoint");

void Outlines::Prepare(const DrawList& list, Executor& executor) {
    const std::size_t count = list.Outlines.size();
    // Outlines differ widely in cost, so several batches for each thread even out the work.
    constexpr std::size_t BatchesPerThread = 8;
    const auto threadCount = static_cast<std::size_t>(executor.GetThreadCount());
    const std::size_t batchCount = std::min(count, threadCount == 1 ? 1 : threadCount * BatchesPerThread);
    if (m_batches.size() < batchCount) m_batches.resize(batchCount);
    m_edges.resize(count);

    executor.ForEach(static_cast<int>(batchCount), [&](int batchIndex, int /*thread*/) {
        m_batches[batchIndex].Points.Clear();
        m_batches[batchIndex].Runs.Clear();
        const std::size_t end = count * (batchIndex + 1) / batchCount;
        for (std::size_t index = count * batchIndex / batchCount; index < end; ++index)
            m_edges[index] = FindEdges(list, list.Outlines[index], batchIndex);
    });
}

Outlines::Edges Outlines::FindEdges(const DrawList& list, OutlineSource source, std::uint32_t batchIndex) {
    Batch& batch = m_batches[batchIndex];
    Edges edges{.BatchIndex = batchIndex,
                .FirstRun = static_cast<std::uint32_t>(batch.Runs.GetSize()),
                .FirstPoint = static_cast<std::uint32_t>(batch.Points.GetSize()),
                .HasSeveralContours = source.JoinsContours};

    // The points, with each polygon's first again after its last.
    std::span<const std::uint32_t> polygonEnds(&source.EdgeCount, 1);
    if (source.Path == NoIndex) {
        std::copy_n(&list.Points[source.FirstPoint], source.EdgeCount + 1, batch.Points.Prepare(source.EdgeCount + 1));
    } else {
        const Outline& outline = batch.Maker.Trace(list.Paths, source.Path, list.GetFrame().ToRect());
        polygonEnds = outline.Ends;
        edges.HasSeveralContours = polygonEnds.size() > 1 && list.Paths.Get(source.Path).Shape.Contours.size() > 1;
        ClosePolygons(outline.Points, polygonEnds, outline.PixelFromPoint,
                      batch.Points.Prepare(outline.Points.size() + polygonEnds.size()));
    }
    const auto polygonCount = static_cast<std::uint32_t>(polygonEnds.size());
    edges.PointCount = polygonEnds.empty() ? 0 : polygonEnds.back() + polygonCount;
    batch.Points.Commit(edges.PointCount);

    EdgeRun* const runs = batch.Runs.Prepare(GetMostRuns(edges.PointCount, polygonCount));
    edges.RunCount =
        static_cast<std::uint32_t>(CutIntoRuns(batch.Points.GetData(), edges.FirstPoint, polygonEnds, runs));
    batch.Runs.Commit(edges.RunCount);

    FixedBox box = edges.RunCount == 0 ? FixedBox{} : runs[0].Box;
    for (const EdgeRun& run : std::span(runs, edges.RunCount)) box = box.Including(run.Box);
    edges.Pixels = GetTouchedPixels(box);
    return edges;
}

Contours Outlines::GetContours(const Command& command) const {
    const Edges& edges = GetEdges(command);
    const Batch& batch = m_batches[edges.BatchIndex];
    return {.Points = batch.Points.GetData(),
            .Runs = batch.Runs.GetAll().subspan(edges.FirstRun, edges.RunCount),
            .EvenOdd = command.Rule == FillRule::EvenOdd,
            .Style = command.Style,
            .MayOverlap = edges.HasSeveralContours && command.Style == EdgeStyle::Smooth};
}

}  // namespace rostrum
