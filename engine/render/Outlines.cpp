#include "render/Outlines.h"

#include "raster/coverage/Runs.h"

namespace rostrum {

static_assert(MaxImageSide + GuardBand < FixedRange, "an outline's points must fit a FixedPoint");

void Outlines::Prepare(const DrawList& list, Executor& executor) {
    PlanBatches(list, executor.GetThreadCount());
    const std::size_t batchCount = m_starts.size() - 1;
    if (m_batches.size() < batchCount) m_batches.resize(batchCount);
    m_continued.resize(m_batches.size());
    m_edges.resize(list.Outlines.size());
    executor.ForEach(static_cast<int>(batchCount), [&](int batchIndex, int /*thread*/) { RunBatch(list, batchIndex); });
    JoinBatches();
}

void Outlines::PlanBatches(const DrawList& list, int threadCount) {
    // Outlines differ widely in cost, so several batches for each thread even out the work.
    constexpr std::size_t BatchesPerThread = 8;
    constexpr std::size_t LongPathWeight = 64;  // for each of its parts, where a short path has 1
    const auto getWeight = [](std::uint32_t parts) { return parts > 1 ? LongPathWeight : 1; };
    const auto count = static_cast<std::uint32_t>(list.Outlines.size());
    m_starts.reserve(threadCount * BatchesPerThread + 1);
    m_starts.assign(count == 0 ? 0 : 1, Place{});
    if (threadCount > 1) {
        std::size_t total = 0;
        for (const OutlineSource& outline : list.Outlines)
            total += list.CountParts(outline) * getWeight(list.CountParts(outline));
        std::size_t done = 0;
        for (std::uint32_t outline = 0; outline < count; ++outline) {
            const std::uint32_t parts = list.CountParts(list.Outlines[outline]);
            for (std::uint32_t part = 0; part < parts; ++part, done += getWeight(parts))
                if (done * threadCount * BatchesPerThread >= total * m_starts.size())
                    m_starts.push_back({outline, part});
        }
    }
    m_starts.push_back({count, 0});
}

void Outlines::RunBatch(const DrawList& list, std::uint32_t batchIndex) {
    Batch& batch = m_batches[batchIndex];
    batch.Points.Clear();
    batch.Runs.Clear();
    const Place end = m_starts[batchIndex + 1];
    for (Place place = m_starts[batchIndex]; place.Outline <= end.Outline; place = {place.Outline + 1, 0}) {
        const std::uint32_t endPart =
            place.Outline == end.Outline ? end.Part : list.CountParts(list.Outlines[place.Outline]);
        if (endPart == 0) break;
        (place.Part == 0 ? m_edges[place.Outline] : batch.Continued) = FindEdges(list, place, endPart, batchIndex);
    }
}

Outlines::Edges Outlines::FindEdges(const DrawList& list, Place first, std::uint32_t endPart,
                                    std::uint32_t batchIndex) {
    const OutlineSource& source = list.Outlines[first.Outline];
    Batch& batch = m_batches[batchIndex];
    Edges edges{};
    edges.BatchIndex = batchIndex;
    edges.FirstRun = static_cast<std::uint32_t>(batch.Runs.GetSize());
    edges.FirstPoint = static_cast<std::uint32_t>(batch.Points.GetSize());

    // Takes the points that have just been prepared, with each polygon's first again after its last.
    const auto commit = [&](std::span<const std::uint32_t> polygonEnds) {
        const auto firstPoint = static_cast<std::uint32_t>(batch.Points.GetSize());
        batch.Points.Commit(polygonEnds.back() + polygonEnds.size());
        EdgeRun* const runs = batch.Runs.Prepare(GetMostRuns(polygonEnds.back(), polygonEnds.size()));
        batch.Runs.Commit(CutIntoRuns(batch.Points.GetData(), firstPoint, polygonEnds, runs));
        edges.PolygonCount += static_cast<std::uint32_t>(polygonEnds.size());
    };
    if (source.Path == NoIndex) {
        std::copy_n(&list.Points[source.FirstPoint], source.EdgeCount + 1, batch.Points.Prepare(source.EdgeCount + 1));
        commit({&source.EdgeCount, 1});
        edges.JoinsContours = source.JoinsContours;
    } else {
        constexpr PathStore::Id Ahead = 4;
        list.Paths.PrefetchLevel(source.Path + Ahead);
        for (std::uint32_t part = first.Part; part < endPart; ++part) {
            const PlacedOutline outline = batch.Maker.Trace(list.Paths, source.Path, list.GetFrame().ToRect(), part);
            if (outline.Ends.empty()) continue;
            ClosePolygons(outline.Points, outline.Ends, outline.PixelFromPoint,
                          batch.Points.Prepare(outline.Points.size() + outline.Ends.size()));
            commit(outline.Ends);
        }
        edges.HasSeveralContours = list.Paths.Get(source.Path).Shape.Contours.size() > 1;
    }
    edges.PointCount = static_cast<std::uint32_t>(batch.Points.GetSize()) - edges.FirstPoint;
    edges.RunCount = static_cast<std::uint32_t>(batch.Runs.GetSize()) - edges.FirstRun;

    FixedBox box = edges.RunCount == 0 ? FixedBox{} : FixedBox::Empty();
    for (const EdgeRun& run : GetList(edges).Runs) box = box.Including(run.Box);
    edges.Pixels = GetTouchedPixels(box);
    return edges;
}

/// Hands what each batch found of an outline that began before it to that outline.
void Outlines::JoinBatches() {
    for (std::size_t batchIndex = 1; batchIndex + 1 < m_starts.size(); ++batchIndex) {
        if (m_starts[batchIndex].Part == 0) continue;
        const Edges& more = m_batches[batchIndex].Continued;
        Edges& edges = m_edges[m_starts[batchIndex].Outline];
        if (more.PolygonCount > 0)
            edges.Pixels = edges.PolygonCount > 0 ? edges.Pixels.Including(more.Pixels) : more.Pixels;
        edges.PolygonCount += more.PolygonCount;
        ++edges.LaterBatches;
        m_continued[batchIndex] = GetList(more);
    }
}

EdgeList Outlines::GetList(const Edges& edges) const {
    const Batch& batch = m_batches[edges.BatchIndex];
    return {batch.Points.GetData(), batch.Runs.GetAll().subspan(edges.FirstRun, edges.RunCount)};
}

Contours Outlines::GetContours(const Command& command) const {
    const Edges& edges = GetEdges(command);
    return {.First = GetList(edges),
            .EvenOdd = command.Rule == FillRule::EvenOdd,
            .Style = command.Style,
            .MayOverlap = edges.MayOverlap() && command.Style == EdgeStyle::Smooth,
            .More = std::span(m_continued).subspan(edges.BatchIndex + 1, edges.LaterBatches)};
}

}  // namespace rostrum
