// A cache that keeps within a number of bytes, and slows down gradually when more than that is in use.
//
// Frames ask for the same things in the same order. A cache that always drops the least recently used then drops just
// what is wanted next, and misses every time as soon as it is one entry too small. This one drops the older of two
// entries picked at random: what is stale still goes first, and most of a round that does not fit survives.
#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <vector>

#include "core/Assert.h"

namespace rostrum {

/// For one thread at a time. A pointer or reference to a value is good until the next Add.
template <class Value>
class BoundedCache {
public:
    explicit BoundedCache(std::size_t budget) : m_budget(budget) {}

    [[nodiscard]] std::size_t GetBytes() const { return m_bytes; }

    [[nodiscard]] const Value* Find(std::uint64_t key) {
        const std::uint32_t place = m_slots[FindSlot(key)];
        if (place == Vacant) return nullptr;
        m_entries[place].LastUse = ++m_uses;
        return &m_entries[place].Kept;
    }

    /// `bytes` is the memory that the value owns. The newest value is kept even if it is over the budget by itself.
    const Value& Add(std::uint64_t key, Value value, std::size_t bytes) {
        if (const std::uint32_t place = m_slots[FindSlot(key)]; place != Vacant) Remove(place);
        bytes += 2 * sizeof(Entry) + 2 * SlotsPerEntry * sizeof(std::uint32_t);  // both tables grow by doubling
        while (!m_entries.empty() && m_bytes + bytes > m_budget) Remove(PickVictim());
        if (m_entries.size() * SlotsPerEntry >= m_slots.size()) Grow();
        m_entries.push_back({key, ++m_uses, bytes, std::move(value)});
        m_slots[FindSlot(key)] = static_cast<std::uint32_t>(m_entries.size() - 1);
        m_bytes += bytes;
        return m_entries.back().Kept;
    }

private:
    static constexpr std::uint32_t Vacant = ~std::uint32_t{0};
    static constexpr std::size_t SlotsPerEntry = 8;  ///< Sparse, since every collision is a mispredicted branch.

    struct Entry {
        std::uint64_t Key;
        std::uint64_t LastUse;
        std::size_t Bytes;
        Value Kept;
    };

    [[nodiscard]] std::size_t Wrap(std::size_t slot) const { return slot & (m_slots.size() - 1); }
    [[nodiscard]] std::size_t GetHome(std::uint64_t key) const {
        return key * 0x9E3779B97F4A7C15 >> (64 - std::countr_zero(m_slots.size()));  // Fibonacci hashing
    }

    /// The slot that holds the key, or the vacant one where it belongs.
    [[nodiscard]] std::size_t FindSlot(std::uint64_t key) const {
        std::size_t slot = GetHome(key);
        while (m_slots[slot] != Vacant && m_entries[m_slots[slot]].Key != key) slot = Wrap(slot + 1);
        return slot;
    }

    std::uint32_t PickVictim() {
        const auto a = static_cast<std::uint32_t>(m_random() % m_entries.size());
        const auto b = static_cast<std::uint32_t>(m_random() % m_entries.size());
        return m_entries[a].LastUse < m_entries[b].LastUse ? a : b;
    }

    void Remove(std::uint32_t place) {
        std::size_t gap = FindSlot(m_entries[place].Key);
        ROSTRUM_ASSERT(m_slots[gap] == place);
        // A search stops at a vacant slot, so each later key that had to pass this one moves back into it.
        for (std::size_t slot = Wrap(gap + 1); m_slots[slot] != Vacant; slot = Wrap(slot + 1)) {
            if (Wrap(slot - GetHome(m_entries[m_slots[slot]].Key)) < Wrap(slot - gap)) continue;
            m_slots[gap] = m_slots[slot];
            gap = slot;
        }
        m_slots[gap] = Vacant;
        m_bytes -= m_entries[place].Bytes;
        if (place + 1 < m_entries.size()) {
            m_slots[FindSlot(m_entries.back().Key)] = place;
            m_entries[place] = std::move(m_entries.back());
        }
        m_entries.pop_back();
    }

    void Grow() {
        m_slots.assign(2 * m_slots.size(), Vacant);
        for (std::uint32_t place = 0; place < m_entries.size(); ++place)
            m_slots[FindSlot(m_entries[place].Key)] = place;
    }

    std::size_t m_budget;
    std::size_t m_bytes = 0;
    std::uint64_t m_uses = 0;
    std::minstd_rand m_random;
    std::vector<Entry> m_entries;
    /// A hash table with linear probing, of places in m_entries. Its size is a power of two.
    std::vector<std::uint32_t> m_slots = std::vector(SlotsPerEntry, Vacant);
};

}  // namespace rostrum
