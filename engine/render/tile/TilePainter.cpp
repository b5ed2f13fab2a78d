#include "render/tile/TilePainter.h"

#include "raster/paint/BlurredBox.h"
#include "raster/paint/Rows.h"
#include "render/tile/OcclusionPass.h"
#include "render/tile/WholeBoxes.h"

namespace rostrum {
namespace {

/// The blocks of the slice that `entries` reach, if those are so few that fetching them from the frame and putting them
/// back costs less than copying the whole slice out.
std::optional<TileMask> FindFewBlocks(const TileJob& job, std::span<const BinEntry> entries) {
    const BlockBox slice = GetBlocks(job.Slice, job.Pixels);
    int blocksToSpare = slice.GetWidth() * slice.GetHeight() / 3;
    if (std::ssize(entries) > blocksToSpare) return std::nullopt;
    TileMask blocks{};
    for (const BinEntry entry : entries) {
        const BlockBox box = job.GetBlocksOf(entry).Intersection(slice);
        blocksToSpare -= box.GetWidth() * box.GetHeight();
        if (blocksToSpare < 0) return std::nullopt;
        for (int row = box.Top; row < box.Bottom; ++row) blocks[row] |= GetColumns(box);
    }
    return blocks;
}

}  // namespace

void TilePainter::Reserve(const DrawList& list, std::size_t entryCount) {
    m_entries.Reserve(entryCount);
    m_planner.Steps.Reserve(entryCount, std::min(entryCount, list.Blits.GetSize()));
    m_planner.Shapes.Reserve(list.DeepestClip);
    while (std::ssize(m_buffers) <= list.DeepestGroup)
        m_buffers.push_back(std::make_unique_for_overwrite<TileBuffer>());
    if (m_triangles || list.Triangles.Commands.empty()) return;
    m_triangles = std::make_unique_for_overwrite<TriangleTile>();
    m_triangles->Fragments.fill({});  // kernels read the pixels beside a fragment too, and must find numbers there
}

void TilePainter::Paint(const DrawList& list, const PreparedFrame& frame, const TileTask& task, PixelView tileTarget) {
    ROSTRUM_ASSERT(tileTarget.Width == task.Pixels.GetWidth() && tileTarget.Height == task.Pixels.GetHeight());
    const TileJob job{list, frame, task.Pixels, task.Slice};
    std::span<const BinEntry> entries = frame.Commands.GetEntries(task.Tile, m_entries);
    if (job.Slice != job.Pixels) entries = job.KeepInSlice(entries, m_entries);
    const std::size_t shallowCount = CountShallowBoxes(job, entries);
    m_planner.Steps.Shorten({});
    m_planner.Shapes.StartTile();
    m_depth = 0;

    const std::span<const BinEntry> rest = entries.subspan(shallowCount);
    const bool mayUseFrame = m_occlusionOn && CanPaintInFrame(job.Pixels);
    if (const std::optional<TileMask> few = mayUseFrame ? FindFewBlocks(job, rest) : std::nullopt) {
        PaintInFrame(job, entries.first(shallowCount), tileTarget);
        if (rest.empty()) return;
        PaintEntries(job, {rest, 0, *few, tileTarget, false});
        return CopyBlocksOut(GetBuffer().Pixels, ListInScratch(*few), tileTarget);
    }

    ROSTRUM_ASSERT(job.Pixels.GetWidth() <= TileWidth);
    PaintEntries(job, {entries, shallowCount, job.GetBlocksToPaint(), list.Background, false});
    const PixelBox slice = job.Slice.Moved(-job.Pixels.Left, -job.Pixels.Top);
    CopyTileOut(GetBuffer().Pixels, slice.Top / BlockSide, tileTarget.Crop(ToRegion(slice)));
}

/// The list is good until the next step is planned.
BlockList TilePainter::ListInScratch(const TileMask& blocks) {
    BlockIndex* const list = m_planner.Steps.GetFreeFullBlocks();
    return {list, ListBlocks(blocks, WholeTile, list)};
}

/// Paints into the present buffer.
void TilePainter::PaintEntries(const TileJob& job, const Group& group) {
    StepList& steps = m_planner.Steps;
    const StepList::Position start = steps.GetEnd();
    if (group.IsTiling) GetBuffer().TilingCoverage.Clear();

    m_occlusion.Visible = group.Wanted;
    const bool mayOcclude = m_occlusionOn && !group.IsTiling;
    const std::span<const BinEntry> rest =
        mayOcclude ? RunOcclusionPass(job, group.Entries, group.ShallowCount, m_planner, m_occlusion) : group.Entries;
    TileMask visible = m_occlusion.Visible;  // a copy, since a group among the rest runs a pass of its own

    const PaintPass background{ListInScratch(visible), BlendMode::Copy};
    if (const auto* const frame = std::get_if<PixelView>(&group.Background))
        CopyBlocksIn(*frame, background.List, GetBuffer().Pixels);
    else
        BlendColor(GetBuffer().Pixels, {&background, 1}, std::get<Pixel>(group.Background));
    PlanAndPaint(job, rest, visible, group);
    PaintSteps(job, steps.GetStepsAfter(start));
    steps.Shorten(start);
}

/// Takes the entries that the occlusion pass left from back to front, painting each step as soon as it is planned.
void TilePainter::PlanAndPaint(const TileJob& job, std::span<const BinEntry> entries, TileMask& visible,
                               const Group& group) {
    CoverageMask* const tiling = group.IsTiling ? &GetBuffer().TilingCoverage : nullptr;
    const bool isAllVisible = visible == group.Wanted;
    // A large box is worth planning if some of it may be hidden.
    const auto isPaintedWhole = [&](const BinEntry& entry) {
        constexpr int FewBlocks = 300;
        return entry.IsBox() && (isAllVisible || entry.Box.GetWidth() * entry.Box.GetHeight() <= FewBlocks);
    };
    while (!entries.empty()) {
        if (m_occlusionOn && isPaintedWhole(entries[0])) {
            const std::span boxes(entries.begin(), std::ranges::find_if_not(entries, isPaintedWhole));
            entries = entries.subspan(boxes.size());
            PaintWholeBoxes(job, boxes, GetBuffer().Pixels);
            continue;
        }
        if (entries[0].IsBlit()) {
            const auto few = entries.first(std::min<std::size_t>(StepList::BlitsPerStep, entries.size()));
            const std::span blits(few.begin(), std::ranges::find_if_not(few, &BinEntry::IsBlit));
            entries = entries.subspan(blits.size());
            PaintStep(job, m_planner.PlanBlits(job, blits, visible, false));
            continue;
        }
        if (entries.size() > 5) {
            job.PrefetchCommand(entries[5]);
            job.PrefetchData(entries[3]);
            job.PrefetchOutline(entries[1]);
        }
        const BinEntry* const groupStart = entries[0].StartsGroup() ? entries.data() : nullptr;
        const BinEntry* const entry = groupStart ? FindOtherEnd(groupStart) : entries.data();
        entries = entries.subspan(entry - entries.data() + 1);
        PaintStep(job, m_planner.PlanCommand(job, *entry, groupStart, {visible, nullptr, tiling}));
    }
}

/// `steps` run from front to back, so they are painted from the last.
void TilePainter::PaintSteps(const TileJob& job, std::span<const Step> steps) {
    for (std::ptrdiff_t i = std::ssize(steps) - 1; i >= 0; --i) {
        if (i >= 4) {
            job.PrefetchCommand(*steps[i - 4].Entry);
            job.PrefetchShading(*steps[i - 2].Entry);
        }
        PaintStep(job, steps[i]);
    }
}

void TilePainter::PaintStep(const TileJob& job, const Step& step) {
    if (step.IsEmpty()) return;
    TilePixels& pixels = GetBuffer().Pixels;
    if (step.BlitCount > 0) return PaintBlits(pixels, m_planner.Steps.GetBlits(step));

    const Command& command = job.GetCommand(*step.Entry);
    StepPasses storage;
    const std::span<const PaintPass> passes = m_planner.Steps.GetPasses(step, command.Blend, storage);
    if (step.GroupStart) return PaintGroup(job, step, passes);
    if (command.Shape == ShapeKind::Triangles) return PaintTriangles(job, step, passes);
    if (command.Shading == NoIndex) return BlendColor(pixels, passes, command.Color);

    const Shading& shading = job.List.Shadings[command.Shading];
    switch (shading.Kind) {
        case ShadingKind::Texture:
            return PaintTexture(pixels, passes, job.GetSampler(command, step.Entry->Box),
                                {command.Color, shading.SecondColor});
        case ShadingKind::Gradient: {
            std::array<GradientStop, 2> twoColors;
            return PaintGradient(pixels, passes, job.GetGradient(command, twoColors));
        }
        case ShadingKind::BlurredBox: {
            const auto [u, v] = job.GetCoordinates(command);
            return PaintBlurredBox(pixels, passes, Narrow(u), Narrow(v), job.List.BlurredBoxes[shading.Data],
                                   command.Color);
        }
    }
}

void TilePainter::PaintTriangles(const TileJob& job, const Step& step, std::span<const PaintPass> passes) {
    m_triangles->Pixels = &GetBuffer().Pixels;
    m_triangles->Left = job.Pixels.Left;
    m_triangles->Top = job.Pixels.Top;
    m_triangles->Box = step.Entry->Box;
    job.Frame.Triangles.Paint(job.List, job.GetCommand(*step.Entry), passes, *m_triangles);
}

/// Paints the group's entries into the next buffer, and blends that onto this one by `passes`.
void TilePainter::PaintGroup(const TileJob& job, Step step, std::span<const PaintPass> passes) {
    ++m_depth;
    TileBuffer& buffer = GetBuffer();
    const std::span<const BinEntry> entries(step.GroupStart + 1, step.Entry);
    Group group{.Entries = entries,
                .ShallowCount = CountShallowBoxes(job, entries),
                .Wanted = {},
                .Background = Pixel{0},
                .IsTiling = job.GetCommand(*step.GroupStart).Role == CommandRole::StartTiling};

    // The step may lie past the end of the list, where the group's own steps will go, so its passes are copied.
    StepPasses copies;
    BlockIndex* blocks = buffer.Blocks.data();
    for (std::size_t i = 0; i < passes.size(); ++i) {
        const BlockList list = passes[i].List;
        copies[i] = {{blocks, list.Count, list.Amounts ? buffer.Amounts.data() : nullptr}, passes[i].Mode};
        blocks = std::copy_n(list.Blocks, list.Count, blocks);
        if (list.Amounts) std::copy_n(list.Amounts, list.Count, buffer.Amounts.begin());
    }
    const BlockBox box = step.Entry->Box;
    if (blocks - buffer.Blocks.data() == box.GetWidth() * box.GetHeight()) {
        std::fill(group.Wanted.begin() + box.Top, group.Wanted.begin() + box.Bottom, GetColumns(box));
    } else {
        for (const BlockIndex block : std::span(buffer.Blocks.data(), blocks)) Insert(group.Wanted, block);
    }
    PaintEntries(job, group);
    --m_depth;

    const Command& end = job.GetCommand(*step.Entry);
    for (const PaintPass& pass : std::span(copies).first(passes.size())) {
        if (end.Count > 0) RecolorBlocks(buffer.Pixels, pass.List, job.List.Recolorings[end.Geometry]);
        BlendBlocks(GetBuffer().Pixels, pass, {buffer.Pixels.data(), pass.List.Blocks}, end.Color);
    }
}

}  // namespace rostrum
