#pragma once

#include <cstdint>

namespace rostrum::lessons {

/// A set of mistakes that can be made together. Each exercise names its own, in an enumeration.
class Slips {
public:
    Slips() = default;
    template <class Slip>
    explicit Slips(Slip slip) : m_bits(std::uint32_t{1} << static_cast<int>(slip)) {}

    [[nodiscard]] bool IsEmpty() const { return m_bits == 0; }
    /// Whether it holds at least one of these.
    template <class... Slip>
    [[nodiscard]] bool Has(Slip... slips) const {
        return (m_bits & (Slips(slips).m_bits | ...)) != 0;
    }
    void Add(Slips others) { m_bits |= others.m_bits; }

private:
    std::uint32_t m_bits = 0;
};

}  // namespace rostrum::lessons
