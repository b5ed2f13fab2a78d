#include "render/tile/TilePainter.h"

#include "raster/paint/Rows.h"
#include "render/tile/TileCopy.h"

namespace rostrum {

void TilePainter::MakeRoom(const DrawList& list, std::size_t entryCount) {
    m_entries.Reserve(entryCount);
    m_planner.MakeRoom(list, entryCount);
    while (std::ssize(m_layers) <= list.DeepestGroup) m_layers.push_back(std::make_unique_for_overwrite<Layer>());
    if (!m_triangles && !list.Triangles.Passes.empty()) m_triangles = std::make_unique<TriangleTile>();
}

void TilePainter::Paint(const DrawList& list, const Bins& bins, int tile, PixelView target) {
    if (const std::optional<Region> rows = bins.FindEmptyRows(tile))
        return FillRows(target.Crop(*rows), list.Background);

    const TileJob job{list, bins, bins.GetTilePixels(tile)};
    target = target.Crop(
        {job.Pixels.Left, job.Pixels.Top, job.Pixels.Right - job.Pixels.Left, job.Pixels.Bottom - job.Pixels.Top});
    const std::span<const BinEntry> entries = bins.GetEntries(tile, m_entries);
    m_planner.StartTile();
    m_layerCount = 1;
    TilePixels& pixels = m_layers[0]->Pixels;
    if (m_occlusionOn) {
        if (TryCopyTile(job, entries, target)) return;
        if (m_flat.TryPaint(job, entries, m_planner.GetShapes(), pixels, target)) return;
    }
    PaintLayer(job, m_planner.PlanLayer(job, entries, job.GetBlocksInFrame(), nullptr), list.Background);
    CopyTileOut(pixels, AllBlocks, target);
}

void TilePainter::PaintLayer(const TileJob& job, Plan plan, Pixel background) {
    const PaintPass clear{m_planner.ListOpenBlocks(plan), BlendMode::Copy};
    BlendColor(m_layers[m_layerCount - 1]->Pixels, {&clear, 1}, background);

    while (!plan.Undecided.empty())
        if (const std::optional<Step> step = m_planner.DecideBackmost(job, plan)) PaintStep(job, *step);

    const std::span<const Step> steps = m_planner.GetSteps(plan);
    for (std::size_t i = steps.size(); i-- > 0;) {
        if (i >= 4) {
            job.PrefetchCommand(*steps[i - 4].Entry);
            job.PrefetchShading(*steps[i - 2].Entry);
        }
        PaintStep(job, steps[i]);
    }
    m_planner.Forget(plan);
}

void TilePainter::PaintStep(const TileJob& job, const Step& step) {
    TilePixels& pixels = m_layers[m_layerCount - 1]->Pixels;
    if (step.StampCount > 0) return PaintStamps(pixels, m_planner.GetStamps(step));

    const Command& command = job.GetCommand(*step.Entry);
    std::array<PaintPass, 3> room;
    const std::span<const PaintPass> passes = m_planner.GetPasses(step, command.Blend, room);
    if (step.GroupStart) return PaintGroup(job, step, passes);
    if (command.Shape == ShapeKind::Triangles) return PaintTriangles(job, step, passes);
    if (command.Shading == NoIndex) return BlendColor(pixels, passes, command.Color);
    if (job.IsTextured(command))
        return PaintTexture(pixels, passes, job.GetSampler(command, step.Entry->Box), command.Color);
    PaintGradient(pixels, passes, job.GetGradient(command));
}

void TilePainter::PaintTriangles(const TileJob& job, const Step& step, std::span<const PaintPass> passes) {
    m_triangles->Pixels = &m_layers[m_layerCount - 1]->Pixels;
    m_triangles->Left = job.Pixels.Left;
    m_triangles->Top = job.Pixels.Top;
    m_triangles->Box = step.Entry->Box;
    job.Binned.Triangles.Paint(job.List, job.GetCommand(*step.Entry), passes, *m_triangles);
}

void TilePainter::PaintGroup(const TileJob& job, Step step, std::span<const PaintPass> passes) {
    // The group's own commands will use the lists, where these blocks may lie past the end.
    Layer& layer = *m_layers[m_layerCount++];
    TileMask wanted{};
    std::array<PaintPass, 3> kept;
    int blockCount = 0;
    for (std::size_t i = 0; i < passes.size(); ++i) {
        const BlockList list = passes[i].List;
        kept[i] = {{&layer.Blocks[blockCount], list.Count, list.Amounts ? layer.Amounts.data() : nullptr},
                   passes[i].Mode};
        if (list.Amounts) std::copy_n(list.Amounts, list.Count, layer.Amounts.begin());
        for (const BlockIndex block : std::span(list.Blocks, list.Count))
            Insert(wanted, layer.Blocks[blockCount++] = block);
    }
    CoverageMask* givenOut = nullptr;
    if (job.GetCommand(*step.GroupStart).Role == CommandRole::StartTiling) {
        givenOut = &layer.GivenOut;
        givenOut->Any = givenOut->Full = {};
    }
    PaintLayer(job, m_planner.PlanLayer(job, {step.GroupStart + 1, step.Entry}, wanted, givenOut), 0);
    --m_layerCount;
    for (const PaintPass& pass : std::span(kept).first(passes.size()))
        BlendBlocks(m_layers[m_layerCount - 1]->Pixels, pass, {layer.Pixels.data(), pass.List.Blocks},
                    job.GetCommand(*step.Entry).Color);
}

}  // namespace rostrum
