#include "render/tile/OcclusionPass.h"

#include <bit>

namespace rostrum {
namespace {

/// Tells in two look-ups whether any block of a box is visible. It is a sparse table: any range of rows is two ranges,
/// perhaps overlapping, whose length is a power of two, and the union of each of those is kept.
class VisibilityTable {
public:
    void Assign(const TileMask& visible) {
        m_unions[0] = visible;
        for (int level = 1; level < Levels; ++level) {
            const int half = 1 << (level - 1);
            for (int row = 0; row + 2 * half <= TileRows; ++row)
                m_unions[level][row] = m_unions[level - 1][row] | m_unions[level - 1][row + half];
        }
    }

    [[nodiscard]] bool IsAnyVisible(BlockBox box) const {
        ROSTRUM_ASSERT(!box.IsEmpty());
        const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(box.GetHeight()) / 2));
        const RowMask columns = m_unions[level][box.Top] | m_unions[level][box.Bottom - (1 << level)];
        return (columns & GetColumns(box)) != 0;
    }

private:
    static constexpr int Levels = std::bit_width(unsigned{TileRows});
    std::array<TileMask, Levels> m_unions;
};

class OcclusionPass {
public:
    /// `backmostOccluder` is the first of `entries` that may hide anything.
    OcclusionPass(const TileJob& job, std::span<const BinEntry> entries, const BinEntry* backmostOccluder,
                  StepPlanner& planner, Occlusion& occlusion)
        : m_job(job),
          m_planner(planner),
          m_occlusion(occlusion),
          m_back(entries.data()),
          m_backmostOccluder(backmostOccluder),
          m_front(entries.data() + entries.size()) {
        // Edges seldom close over a whole block between them, except in a crowd.
        constexpr std::size_t Crowd = 48;
        occlusion.CountsPixels = entries.size() >= Crowd;
        if (occlusion.CountsPixels) occlusion.HiddenPixels = {};
        UpdateTable();
    }

    /// Returns the entries that are left.
    std::span<const BinEntry> Run() {
        while (m_front > m_backmostOccluder && m_planner.Steps.IsWithinBudget()) {
            const BinEntry& next = m_front[-1];
            if (next.IsBlit()) {
                TakeBlits();
            } else if (next.EndsGroup()) {
                TakeGroup();
            } else {
                TakeCommands();
            }
        }
        return {m_back, m_front};
    }

private:
    /// Commands are culled, fetched and planned this many at a time, so that their waits for memory overlap.
    static constexpr int BatchSize = 16;

    struct Batch {
        std::array<const BinEntry*, BatchSize> Entries;
        int Count = 0;
    };

    void TakeBlits() {
        const BinEntry* const end = m_front;
        const BinEntry* const limit = end - std::min<std::ptrdiff_t>(StepList::BlitsPerStep, end - m_backmostOccluder);
        while (m_front > limit && m_front[-1].IsBlit()) --m_front;
        const Step& step = m_planner.PlanBlits(m_job, {m_front, end}, m_occlusion.Visible, true);
        if (step.IsEmpty()) return;
        Commit(step);
        if (m_occlusion.Visible == TileMask{}) DropTheRest();
    }

    /// A group is one step, whose own commands are planned when it is painted. It hides nothing.
    void TakeGroup() {
        const BinEntry& end = m_front[-1];
        m_front = FindOtherEnd(&end);
        Commit(m_planner.PlanCommand(m_job, end, m_front, {m_occlusion.Visible, nullptr, nullptr}));
    }

    void TakeCommands() {
        if (m_tableIsStale && m_frontAtUpdate - m_front >= BatchSize) {
            UpdateTable();
            if (!m_table.IsAnyVisible(WholeTile)) return DropTheRest();
        }
        const Batch batch = CullBatch();
        Prefetch(batch);
        for (int i = 0; i < batch.Count; ++i) {
            const BinEntry& entry = *batch.Entries[i];
            if (!m_planner.Steps.IsWithinBudget()) {
                m_front = &entry + 1;
                return;
            }
            if (i + 1 < batch.Count) m_job.PrefetchOutline(*batch.Entries[i + 1]);
            Occlusion* const occluded = entry.MayOcclude() ? &m_occlusion : nullptr;
            Commit(m_planner.PlanCommand(m_job, entry, nullptr, {m_occlusion.Visible, occluded, nullptr}));
        }
    }

    /// Takes commands from the front, and returns those whose boxes are not wholly hidden.
    Batch CullBatch() {
        Batch batch;
        const BinEntry* front = m_front;
        while (front > m_backmostOccluder && batch.Count < BatchSize && !front[-1].EndsGroup() && !front[-1].IsBlit()) {
            --front;
            // It is written whether or not it counts, which costs less than a branch that cannot be foreseen.
            batch.Entries[batch.Count] = front;
            batch.Count += m_table.IsAnyVisible(front->Box);
        }
        m_front = front;
        return batch;
    }

    /// Starts to load the data of this batch's commands, and the commands of the next.
    [[gnu::always_inline]] void Prefetch(const Batch& batch) const {
        const std::ptrdiff_t ahead = std::min<std::ptrdiff_t>(batch.Count, m_front - m_backmostOccluder);
        for (const BinEntry& entry : std::span(m_front - ahead, m_front)) m_job.PrefetchCommand(entry);
        for (int i = 0; i < batch.Count; ++i) m_job.PrefetchData(*batch.Entries[i]);
    }

    void Commit(const Step& step) {
        if (step.IsEmpty()) return;
        m_planner.Steps.Commit(step);
        m_tableIsStale = true;
    }

    /// The table lags behind what is hidden by up to a batch, which only lets a few more commands through CullBatch.
    void UpdateTable() {
        m_table.Assign(m_occlusion.Visible);
        m_frontAtUpdate = m_front;
        m_tableIsStale = false;
    }

    /// Nothing is visible any more.
    void DropTheRest() { m_front = m_back; }

    const TileJob& m_job;
    StepPlanner& m_planner;
    Occlusion& m_occlusion;
    const BinEntry* m_back;  ///< The entries from here up to m_front are yet to be planned.
    const BinEntry* m_backmostOccluder;
    const BinEntry* m_front;
    const BinEntry* m_frontAtUpdate = nullptr;
    bool m_tableIsStale = false;
    VisibilityTable m_table;
};

}  // namespace

std::span<const BinEntry> RunOcclusionPass(const TileJob& job, std::span<const BinEntry> entries,
                                           std::size_t shallowCount, StepPlanner& planner, Occlusion& occlusion) {
    const auto backmostOccluder = std::ranges::find_if(entries.subspan(shallowCount), &BinEntry::MayOcclude);
    if (backmostOccluder == entries.end()) return entries;
    return OcclusionPass(job, entries, &*backmostOccluder, planner, occlusion).Run();
}

}  // namespace rostrum
