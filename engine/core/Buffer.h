#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

#include "core/Assert.h"
#include "core/HugePages.h"

namespace rostrum {

/// A growing array of plain values that are written in place past its end, and only then committed or forgotten. That
/// spares the test for each value, the zeroing and the copying that std::vector would spend on a draw call.
/// `Slack` more values after those prepared can be read, but mean nothing.
template <class Value, std::size_t Slack = 0>
    requires std::is_trivially_copyable_v<Value>
class Buffer {
public:
    void Reserve(std::size_t count) {
        if (count + Slack > m_capacity) [[unlikely]]
            Grow(count + Slack);
    }
    /// Returns memory for `count` values after the last. Whatever was written there before is lost if the buffer has to
    /// grow.
    [[nodiscard]] Value* Prepare(std::size_t count) {
        Reserve(m_size + count);
        return GetValues() + m_size;
    }
    /// Makes the first `count` values that were prepared part of the array.
    void Commit(std::size_t count) {
        ROSTRUM_ASSERT(m_size + count <= m_capacity);
        m_size += count;
    }
    void Add(const Value& value) {
        *Prepare(1) = value;
        Commit(1);
    }
    /// Forgets all but the first `size` values, and keeps the memory.
    void Shorten(std::size_t size) {
        ROSTRUM_ASSERT(size <= m_size);
        m_size = size;
    }
    void Clear() { m_size = 0; }

    [[nodiscard]] std::size_t GetSize() const { return m_size; }
    [[nodiscard]] bool IsEmpty() const { return m_size == 0; }
    [[nodiscard]] Value& GetLast() {
        ROSTRUM_ASSERT(!IsEmpty());
        return GetValues()[m_size - 1];
    }
    [[nodiscard]] const Value* GetData() const { return GetValues(); }
    [[nodiscard]] std::span<const Value> GetAll() const { return {GetValues(), m_size}; }
    [[nodiscard]] const Value& operator[](std::size_t index) const { return GetValues()[index]; }
    [[nodiscard]] Value& operator[](std::size_t index) { return GetValues()[index]; }

private:
    [[nodiscard]] Value* GetValues() const { return reinterpret_cast<Value*>(m_bytes.get()); }

    /// Twice what is needed, so that frames which vary a little do not allocate again.
    [[gnu::noinline]] void Grow(std::size_t needed) {
        const std::size_t capacity = std::max<std::size_t>(2 * needed, 64);
        auto bytes = std::make_unique_for_overwrite<std::byte[]>(capacity * sizeof(Value));
        PreferHugePages(bytes.get(), capacity * sizeof(Value));
        std::copy_n(m_bytes.get(), m_size * sizeof(Value), bytes.get());
        m_bytes = std::move(bytes);
        m_capacity = capacity;
    }

    std::unique_ptr<std::byte[]> m_bytes;  ///< Bytes, so that memory which is never used is never touched.
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

}  // namespace rostrum
