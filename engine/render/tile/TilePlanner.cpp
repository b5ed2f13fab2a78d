#include "render/tile/TilePlanner.h"

#include <bit>

#include "raster/paint/Classify.h"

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
        const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(box.Bottom - box.Top) / 2));
        return ((m_unions[level][box.Top] | m_unions[level][box.Bottom - (1 << level)]) & box.GetMask()) != 0;
    }

private:
    static constexpr int Levels = std::bit_width(unsigned{TileRows});
    std::array<TileMask, Levels> m_unions;
};

/// The other end of the group that `entry` starts or ends.
const BinEntry* FindOtherEnd(const BinEntry* entry) {
    const int step = entry->StartsGroup() ? 1 : -1;
    for (int depth = step; depth != 0; depth += entry->StartsGroup() - entry->EndsGroup()) entry += step;
    return entry;
}

/// So many entries are sifted at a time.
constexpr int Handful = 16;

}  // namespace

void TilePlanner::MakeRoom(const DrawList& list, std::size_t entryCount) {
    m_steps.Reserve(entryCount + 1);
    m_stamps.Reserve(std::min(entryCount, list.Stamps.GetSize()) + StampsPerStep);
    m_shapes.MakeRoom(list.DeepestClip);
}

void TilePlanner::StartTile() {
    Forget({});
    m_shapes.StartTile();
}

void TilePlanner::Forget(const Plan& plan) {
    m_steps.Shorten(plan.Start.Steps);
    m_stamps.Shorten(plan.Start.Stamps);
    m_fullCount = plan.Start.Full;
    m_edgeCount = plan.Start.Edges;
}

Plan TilePlanner::PlanLayer(const TileJob& job, std::span<const BinEntry> entries, const TileMask& wanted,
                            CoverageMask* givenOut) {
    Plan plan{givenOut, {m_steps.GetSize(), m_fullCount, m_edgeCount, static_cast<int>(m_stamps.GetSize())}};
    m_occlusion.Open = wanted;
    plan.Undecided = {entries.data(), DecideFromFront(job, entries, plan)};
    plan.Open = m_occlusion.Open;
    return plan;
}

/// Returns the earliest entry that it dealt with.
const BinEntry* TilePlanner::DecideFromFront(const TileJob& job, std::span<const BinEntry> entries, const Plan& plan) {
    const BinEntry* next = entries.data() + entries.size();
    const BinEntry* const backmostHider =
        std::to_address(std::ranges::find_if(entries, [](BinEntry entry) { return entry.MayHide(); }));
    if (!m_occlusionOn || backmostHider == next) return next;

    m_occlusion.HiddenPixels = {};
    // It lags behind what is hidden by up to a handful of entries, which only lets a few more through the sieve.
    OpenRanges open(m_occlusion.Open);
    const BinEntry* updatedAt = next;
    for (std::size_t stepsAtUpdate = m_steps.GetSize(); next > backmostHider && HasRoomToDecide();) {
        const BinEntry* const end = next;
        if (next[-1].IsStamp()) {
            const BinEntry* const first = next - std::min<std::ptrdiff_t>(StampsPerStep, next - backmostHider);
            while (next > first && next[-1].IsStamp()) --next;
            const Step& step = *m_steps.GetRoom(1) = DecideStamps(job, {next, end}, m_occlusion.Open, true);
            if (step.BlendedCount == 0) continue;
            Keep(step);
            if (std::ranges::none_of(m_occlusion.Open, std::identity{})) return entries.data();
            continue;
        }
        if (next[-1].EndsGroup()) {
            next = FindOtherEnd(end - 1);
            DecideAndKeep(job, end[-1], next, plan);
            continue;
        }
        if (updatedAt - next >= Handful && m_steps.GetSize() > stepsAtUpdate) {
            open.Update(m_occlusion.Open);
            if (!open.IsAnyOpen(WholeTile)) return entries.data();
            updatedAt = next;
            stepsAtUpdate = m_steps.GetSize();
        }
        // Sift with no branch on the outcome.
        std::array<const BinEntry*, Handful> candidates;
        int count = 0;
        for (; next > backmostHider && count < Handful && !next[-1].EndsGroup() && !next[-1].IsStamp(); --next) {
            candidates[count] = next - 1;
            count += open.IsAnyOpen(next[-1].Box);
        }
        if (count == 0) continue;
        for (const BinEntry& entry : std::span(next - std::min<std::ptrdiff_t>(count, next - backmostHider), next))
            job.PrefetchCommand(entry);
        for (const BinEntry* entry : std::span(candidates).first(count)) job.PrefetchData(*entry);
        for (int i = 0; i < count; ++i) {
            if (!HasRoomToDecide()) return candidates[i] + 1;
            if (i + 1 < count) job.PrefetchOutline(*candidates[i + 1]);
            DecideAndKeep(job, *candidates[i], nullptr, plan);
        }
    }
    return next;
}

std::optional<Step> TilePlanner::DecideBackmost(const TileJob& job, Plan& plan) {
    const std::span<const BinEntry> rest = plan.Undecided;
    if (rest[0].IsStamp()) {
        const auto few = rest.first(std::min<std::size_t>(StampsPerStep, rest.size()));
        const std::span stamps(few.begin(), std::ranges::find_if_not(few, &BinEntry::IsStamp));
        plan.Undecided = rest.subspan(stamps.size());
        const Step step = DecideStamps(job, stamps, plan.Open, false);
        return step.BlendedCount > 0 ? std::optional(step) : std::nullopt;
    }
    if (rest.size() > 5) {
        job.PrefetchCommand(rest[5]);
        job.PrefetchData(rest[3]);
        job.PrefetchOutline(rest[1]);
    }
    Step step{rest.data()};
    if (rest[0].StartsGroup()) step = {.Entry = FindOtherEnd(rest.data()), .GroupStart = rest.data()};
    plan.Undecided = rest.subspan(step.Entry - rest.data() + 1);
    return Decide(job, step, plan.Open, false, plan.GivenOut) ? std::optional(step) : std::nullopt;
}

void TilePlanner::DecideAndKeep(const TileJob& job, const BinEntry& entry, const BinEntry* groupStart,
                                const Plan& plan) {
    Step& step = *m_steps.GetRoom(1) = {&entry, groupStart};
    if (Decide(job, step, m_occlusion.Open, entry.MayHide(), plan.GivenOut)) Keep(step);
}

/// `step` lies in the room of m_steps.
void TilePlanner::Keep(const Step& step) {
    m_fullCount += step.ReplacedCount + step.BlendedCount;
    m_edgeCount += step.EdgeCount;
    m_stamps.Keep(step.StampCount);
    m_steps.Keep(1);
}

/// Fills in `step`, putting its blocks just past the ends of the lists. Returns false if it has none.
bool TilePlanner::Decide(const TileJob& job, Step& step, const TileMask& open, bool hides, CoverageMask* givenOut) {
    const Command& command = job.GetCommand(*step.Entry);
    const BlockBox box = step.Entry->Box;
    step.FirstFull = m_fullCount;
    step.FirstEdge = m_edgeCount;
    const CoverageMask* clip = command.Clip == NoIndex ? nullptr : &m_shapes.GetClip(job, command.Clip);
    const bool textured = job.IsTextured(command), seeThrough = textured && command.Blend != BlendMode::Copy;

    TileMask narrowed, opaque;
    const TileMask* visible = &open;
    bool needsOutline = true;
    if (clip || seeThrough) {
        RowMask any = 0;
        for (int row = box.Top; row < box.Bottom; ++row)
            any |= narrowed[row] = open[row] & box.GetMask() & (clip ? clip->Any : AllBlocks)[row];
        if (any == 0) return false;
        // In a tiling even a clear block takes its share.
        if (seeThrough && !givenOut) {
            const bool isOwnShape =
                command.Shape == ShapeKind::TurnedImage && job.List.Shadings[command.Shading].Level == 0;
            needsOutline = !ClassifyBlocks(job.GetSampler(command, box), narrowed, opaque) || !isOwnShape;
        }
        visible = &narrowed;
    }

    Coverage coverage;
    coverage.Edges = &m_edgeBlocks[m_edgeCount];
    coverage.EdgeCoverage = &m_edgeCoverage[m_edgeCount];
    if (needsOutline) {
        m_shapes.Cover(job, command, box, *visible, coverage);
    } else {
        coverage.Full = narrowed;
        coverage.AnyFull = true;
        coverage.EdgeCount = 0;
    }
    if (clip) clip->Clip(coverage, box);
    if (givenOut) givenOut->ShareOut(coverage, box);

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

/// The same for up to StampsPerStep entries, all stamps.
Step TilePlanner::DecideStamps(const TileJob& job, std::span<const BinEntry> entries, TileMask& open, bool hides) {
    PlacedStamp* const stamps = m_stamps.GetRoom(entries.size());
    std::transform(entries.rbegin(), entries.rend(), stamps, [&](BinEntry entry) { return job.GetStamp(entry); });
    const auto [stampCount, blockCount] =
        m_stampLister.List({stamps, entries.size()}, open, hides, &m_fullBlocks[m_fullCount]);
    return {.Entry = entries.data(),
            .FirstFull = m_fullCount,
            .BlendedCount = blockCount,
            .FirstStamp = static_cast<int>(m_stamps.GetSize()),
            .StampCount = stampCount};
}

BlockList TilePlanner::ListOpenBlocks(const Plan& plan) {
    BlockIndex* const blocks = &m_fullBlocks[m_fullCount];
    return {blocks, ListBlocks(plan.Open, WholeTile, blocks)};
}

std::span<const PaintPass> TilePlanner::GetPasses(const Step& step, BlendMode mode,
                                                  std::array<PaintPass, 3>& passes) const {
    const BlockIndex* full = &m_fullBlocks[step.FirstFull];
    std::size_t count = 0;
    passes[count] = {{full, step.ReplacedCount}, BlendMode::Copy};
    count += step.ReplacedCount > 0;
    passes[count] = {{full + step.ReplacedCount, step.BlendedCount}, mode};
    count += step.BlendedCount > 0;
    passes[count] = {{&m_edgeBlocks[step.FirstEdge], step.EdgeCount, &m_edgeCoverage[step.FirstEdge]}, mode};
    count += step.EdgeCount > 0;
    return {passes.data(), count};
}

}  // namespace rostrum
