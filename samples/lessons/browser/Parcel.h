// In a web page the learner's function is a WebAssembly module of its own, with its own memory. A call crosses over as
// a parcel of bytes: the inputs one after another on the way there, and the result on the way back.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>

namespace rostrum::lessons {

class Parcel {
public:
    using Bytes = std::array<std::byte, 256>;

    /// Starts at the first byte, to put or to take.
    explicit Parcel(Bytes& bytes) : m_next(bytes.data()) {}

    template <class... Items>
    void Put(const Items&... items) {
        static_assert((sizeof(Items) + ...) <= sizeof(Bytes) && (std::is_trivially_copyable_v<Items> && ...));
        ((std::memcpy(m_next, &items, sizeof items), m_next += sizeof items), ...);
    }

    template <class Item>
    [[nodiscard]] Item Take() {
        Item item;
        std::memcpy(&item, m_next, sizeof item);
        m_next += sizeof item;
        return item;
    }

private:
    std::byte* m_next;
};

}  // namespace rostrum::lessons
