#include "render/TilePainter.h"

#include <bit>

#include "core/Prefetch.h"

#include "raster/Rows.h"
#include "render/TileCopy.h"

namespace rostrum {
namespace {

/// Tells in two look-ups whether any block of a box is open. Any range of rows is two ranges, perhaps overlapping,
/// whose length is a power of two; and the union of each of those is kept.
class OpenRanges {
public:
    explicit OpenRanges(const TileMask& open) { Update(open); }

    void Update(const TileMask& open) {
        m_unions[0] = open;
        for (int level = 1, half = 1; level < Levels; ++level, half *= 2)
            for (int row = 0; row + 2 * half <= TileRows; ++row)
                m_unions[level][row] = m_unions[level - 1][row] | m_unions[level - 1][row + half];
    }

    [[nodiscard]] bool IsAnyOpen(BlockBox box) const {
        const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(box.Bottom - box.Top))) - 1;
        return ((m_unions[level][box.Top] | m_unions[level][box.Bottom - (1 << level)]) & box.GetMask()) != 0;
    }

private:
    static constexpr int Levels = std::bit_width(unsigned{TileRows});
    std::array<TileMask, Levels> m_unions;
};

constexpr BlockBox WholeTile{0, 0, TileColumns, TileRows};

/// The other end of the group that `entry` starts or ends.
const BinEntry* FindOtherEnd(const BinEntry* entry) {
    const int step = entry->StartsGroup() ? 1 : -1;
    for (int depth = step; depth != 0; depth += entry->StartsGroup() - entry->EndsGroup()) entry += step;
    return entry;
}

/// A tile's commands are scattered over the draw list, so they are asked for ahead of need: first a command, and once
/// that has had time to arrive, what it points to.
[[gnu::always_inline]] inline void PrefetchData(const DrawList& list, const Command& command) {
    const void* data = &command;
    if (command.Shape == ShapeKind::Polygon || command.Shape == ShapeKind::Circle || command.Shape == ShapeKind::Box)
        data = &list.Points[command.Geometry];
    if (command.Shading != NoIndex) data = &list.Shadings[command.Shading];
    Prefetch(static_cast<const std::byte*>(data), sizeof(Shading));
}

}  // namespace

void TilePainter::MakeRoom(const DrawList& list, std::size_t entryCount) {
    m_entries.Reserve(entryCount);
    m_steps.Reserve(entryCount + 1);
    while (std::ssize(m_layers) <= list.DeepestGroup) m_layers.push_back(std::make_unique<Layer>());
    m_shapes.MakeRoom(list.DeepestClip);
    if (!m_triangles && !list.Triangles.Passes.empty()) m_triangles = std::make_unique<TriangleTile>();
}

void TilePainter::Paint(const DrawList& list, const Bins& bins, int tile, PixelView target) {
    const TileJob job{list, bins, bins.GetTilePixels(tile)};
    target = target.Crop(
        {job.Pixels.Left, job.Pixels.Top, job.Pixels.Right - job.Pixels.Left, job.Pixels.Bottom - job.Pixels.Top});
    bins.GetEntries(tile, m_entries);
    if (m_entries.GetSize() == 0) return FillRows(target, list.Background);
    if (m_occlusionOn && TryCopyTile(job, m_entries.GetAll(), target)) return;

    m_steps.Clear();
    m_layerCount = 0;
    m_fullCount = m_edgeCount = 0;
    m_shapes.StartTile();
    const BlockBox inFrame = GetBlocks(job.Pixels, job.Pixels);
    TileMask wanted{};
    std::fill_n(wanted.begin(), inFrame.Bottom, inFrame.GetMask());
    const Layer& layer = OpenLayer(false);
    const Plan plan = PlanLayer(job, m_entries.GetAll(), wanted);
    if (const std::optional<Pixel> color = FindOnlyColor(job, plan)) return FillRows(target, *color);
    PaintLayer(job, plan, list.Background);
    CopyTileOut(layer.Pixels, target);
}

TilePainter::Layer& TilePainter::OpenLayer(bool isTiling) {
    Layer& layer = *m_layers[m_layerCount++];
    layer.IsTiling = isTiling;
    if (isTiling) layer.GivenOut.Any = layer.GivenOut.Full = {};
    return layer;
}

TilePainter::Plan TilePainter::PlanLayer(const TileJob& job, std::span<const BinEntry> entries,
                                         const TileMask& wanted) {
    Plan plan{.FirstStep = m_steps.GetSize(), .FirstFull = m_fullCount, .FirstEdge = m_edgeCount};
    m_occlusion.Open = wanted;
    plan.Undecided = {entries.data(), DecideFromFront(job, entries)};
    return plan;
}

/// The colour of a tile that lies outside all its shapes, or wholly inside one.
std::optional<Pixel> TilePainter::FindOnlyColor(const TileJob& job, const Plan& plan) const {
    if (m_steps.GetSize() == 0 && plan.Undecided.empty()) return job.List.Background;
    if (m_steps.GetSize() != 1 || m_occlusion.Open != TileMask{}) return std::nullopt;
    const Command& command = job.GetCommand(*m_steps[0].Entry);
    if (command.Shading != NoIndex || command.Shape == ShapeKind::Stamp) return std::nullopt;
    return command.Color;
}

void TilePainter::PaintLayer(const TileJob& job, const Plan& plan, Pixel background) {
    const TileMask open = m_occlusion.Open;

    BlockIndex* const uncovered = &m_fullBlocks[m_fullCount];
    const PaintPass clear{{uncovered, ListBlocks(open, WholeTile, uncovered)}, BlendMode::Copy};
    BlendColor(m_layers[m_layerCount - 1]->Pixels, {&clear, 1}, background);

    // Behind the decided commands, none hides any more, so each is painted as soon as it is decided.
    const BinEntry* const firstDecided = std::to_address(plan.Undecided.end());
    for (const BinEntry* entry = plan.Undecided.data(); entry != firstDecided; ++entry) {
        if (firstDecided - entry > 4) {
            Prefetch(&job.GetCommand(entry[4]));
            PrefetchData(job.List, job.GetCommand(entry[2]));
        }
        Step step{entry, nullptr};
        if (entry->StartsGroup()) step = {.Entry = FindOtherEnd(entry), .GroupStart = entry};
        entry = step.Entry;
        if (Decide(job, step, open, false)) PaintStep(job, step);
    }
    for (std::size_t i = m_steps.GetSize(); i-- > plan.FirstStep;) {
        if (i >= plan.FirstStep + 4) Prefetch(&job.GetCommand(*m_steps[i - 4].Entry));
        PaintStep(job, m_steps[i]);
    }
    m_steps.Shorten(plan.FirstStep);
    m_fullCount = plan.FirstFull;
    m_edgeCount = plan.FirstEdge;
}

/// Decides entries from the last for as long as that can hide anything, and returns the earliest that it dealt with.
const BinEntry* TilePainter::DecideFromFront(const TileJob& job, std::span<const BinEntry> entries) {
    const BinEntry* next = entries.data() + entries.size();
    const BinEntry* const backmostHider =
        std::to_address(std::ranges::find_if(entries, [](BinEntry entry) { return entry.MayHide(); }));
    if (!m_occlusionOn || backmostHider == next) return next;

    m_occlusion.HiddenPixels = {};
    OpenRanges open(m_occlusion.Open);
    while (next > backmostHider && HasRoomToDecide()) {
        if (!open.IsAnyOpen(WholeTile)) return entries.data();
        if (next[-1].EndsGroup()) {
            const BinEntry* end = next - 1;
            next = FindOtherEnd(end);
            DecideAndKeep(job, *end, next);
            continue;
        }
        // Sift a handful with no branch on the outcome.
        std::array<const BinEntry*, 16> candidates;
        std::size_t count = 0;
        for (; next > backmostHider && count < candidates.size() && !next[-1].EndsGroup(); --next) {
            candidates[count] = next - 1;
            count += open.IsAnyOpen(next[-1].Box);
        }
        const BinEntry* const ahead = next - std::min(std::ssize(candidates), next - backmostHider);
        for (const BinEntry* entry = ahead; entry != next; ++entry) Prefetch(&job.GetCommand(*entry));
        for (const BinEntry* entry : std::span(candidates).first(count)) PrefetchData(job.List, job.GetCommand(*entry));
        for (const BinEntry* entry : std::span(candidates).first(count)) {
            if (!HasRoomToDecide()) return entry + 1;
            DecideAndKeep(job, *entry, nullptr);
        }
        if (count > 0) open.Update(m_occlusion.Open);
    }
    return next;
}

void TilePainter::DecideAndKeep(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart) {
    Step& step = *m_steps.GetRoom(1) = {&entry, groupStart};
    if (!Decide(job, step, m_occlusion.Open, entry.MayHide())) return;
    m_fullCount += step.ReplacedCount + step.BlendedCount;
    m_edgeCount += step.EdgeCount;
    m_steps.Keep(1);
}

/// Fills in `step`, putting its blocks just past the ends of the lists. Returns false if it has none.
bool TilePainter::Decide(const TileJob& job, Step& step, const TileMask& open, bool hides) {
    const Command& command = job.GetCommand(*step.Entry);
    const BlockBox box = step.Entry->Box;
    step.FirstFull = m_fullCount;
    step.FirstEdge = m_edgeCount;
    if (command.Shape == ShapeKind::Stamp) {
        step.BlendedCount = ListStampBlocks(job.GetStamp(command), box, open, hides ? &m_occlusion.Open : nullptr,
                                            &m_fullBlocks[m_fullCount]);
        return step.BlendedCount > 0;
    }
    const CoverageMask* clip = command.Clip == NoIndex ? nullptr : &m_shapes.GetClip(job, command.Clip);
    const bool textured = job.IsTextured(command), seeThrough = textured && command.Blend != BlendMode::Copy;
    Layer& layer = *m_layers[m_layerCount - 1];

    TileMask narrowed, opaque;
    const TileMask* visible = &open;
    if (clip || seeThrough) {
        RowMask any = 0;
        for (int row = box.Top; row < box.Bottom; ++row)
            any |= narrowed[row] = open[row] & box.GetMask() & (clip ? clip->Any : AllBlocks)[row];
        if (any == 0) return false;
        // In a tiling even a clear block takes its share.
        if (seeThrough && !layer.IsTiling) ClassifyBlocks(job.GetSampler(command, box), narrowed, opaque);
        visible = &narrowed;
    }

    Coverage coverage;
    coverage.Edges = &m_edgeBlocks[m_edgeCount];
    coverage.EdgeCoverage = &m_edgeCoverage[m_edgeCount];
    m_shapes.Cover(job, command, box, *visible, coverage);
    if (clip) clip->Clip(coverage, box);
    if (layer.IsTiling) layer.GivenOut.ShareOut(coverage, box);

    step.EdgeCount = coverage.EdgeCount;
    if (coverage.AnyFull) {
        BlockIndex* const full = &m_fullBlocks[m_fullCount];
        if (command.MayHide) {
            TileMask replaced;
            for (int row = box.Top; row < box.Bottom; ++row) {
                replaced[row] = coverage.Full[row] & (seeThrough ? opaque : AllBlocks)[row];
                coverage.Full[row] &= ~replaced[row];
                if (hides) m_occlusion.Open[row] &= ~replaced[row];
            }
            step.ReplacedCount = ListBlocks(replaced, box, full);
        }
        if (!command.MayHide || seeThrough)
            step.BlendedCount = ListBlocks(coverage.Full, box, full + step.ReplacedCount);
    }
    if (hides && (!seeThrough || job.IsOpaque(command))) m_occlusion.HideBehindEdges(coverage);
    return step.ReplacedCount + step.BlendedCount + step.EdgeCount > 0;
}

void TilePainter::PaintStep(const TileJob& job, const Step& step) {
    const Command& command = job.GetCommand(*step.Entry);
    TilePixels& pixels = m_layers[m_layerCount - 1]->Pixels;
    const BlockIndex* full = &m_fullBlocks[step.FirstFull];
    if (command.Shape == ShapeKind::Stamp)
        return PaintStamp(pixels, {full, step.BlendedCount}, job.GetStamp(command), command.Color);

    std::array<PaintPass, 3> all;
    std::size_t count = 0;
    all[count] = {{full, step.ReplacedCount}, BlendMode::Copy};
    count += step.ReplacedCount > 0;
    all[count] = {{full + step.ReplacedCount, step.BlendedCount}, command.Blend};
    count += step.BlendedCount > 0;
    all[count] = {{&m_edgeBlocks[step.FirstEdge], step.EdgeCount, &m_edgeCoverage[step.FirstEdge]}, command.Blend};
    count += step.EdgeCount > 0;
    const std::span passes(all.data(), count);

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
    Layer& layer = OpenLayer(job.GetCommand(*step.GroupStart).Role == CommandRole::StartTiling);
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
    PaintLayer(job, PlanLayer(job, {step.GroupStart + 1, step.Entry}, wanted), 0);
    --m_layerCount;
    for (const PaintPass& pass : std::span(kept).first(passes.size()))
        BlendBlocks(m_layers[m_layerCount - 1]->Pixels, pass, {layer.Pixels.data(), pass.List.Blocks},
                    job.GetCommand(*step.Entry).Color);
}

}  // namespace rostrum
