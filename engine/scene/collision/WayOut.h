// Finds the shortest way for a body out of several obstacles.
//
// Taking the shortest push out of each in turn is not enough. A narrow body that has sunk across a seam in a floor is
// nearer to the side of each tile than to its top, so it would be kicked sideways before it was lifted:
//
//        +--+                 +--+             +--+
//     ---|--|---           ---|--|----      ---+--+---      Two pushes get it out, but so does one of the longer
//        +--+      5 left     +--+             8 up         ones, and by a shorter way. So those are tried too.
//     ____||____           ______||__       ____||____
#pragma once

#include <rostrum/math/Vector2D.h>

#include <algorithm>
#include <array>
#include <span>

namespace rostrum {

/// The few shortest moves that each take a body out of one obstacle, the shortest first.
class Pushes {
public:
    void Add(Vector2D push) {
        if (std::ranges::count(GetAll(), push) > 0) return;
        for (std::size_t i = 0; i < m_count; ++i)
            if (push.LengthSquared() < m_pushes[i].LengthSquared()) std::swap(push, m_pushes[i]);
        if (m_count < m_pushes.size()) m_pushes[m_count++] = push;
    }

    [[nodiscard]] std::span<const Vector2D> GetAll() const { return std::span(m_pushes).first(m_count); }
    [[nodiscard]] bool IsEmpty() const { return m_count == 0; }
    /// Zero if there is none.
    [[nodiscard]] Vector2D GetShortest() const { return m_pushes[0]; }
    [[nodiscard]] double GetDepth() const { return GetShortest().Length(); }

private:
    std::array<Vector2D, 4> m_pushes{};
    std::size_t m_count = 0;
};

struct WayOut {
    Vector2D Offset;
    bool IsClear = false;  ///< If not, the body is wedged, and the offset only eases that.
};

/// `listPushes(offset)` gives the Pushes out of the deepest obstacle, for the body moved by `offset`. None if clear.
template <class ListPushes>
[[nodiscard]] WayOut FindWayOut(const ListPushes& listPushes) {
    constexpr int MostPushes = 4;
    WayOut way;
    Pushes left = listPushes(way.Offset);
    int pushes = 0;
    for (; pushes < MostPushes && !left.IsEmpty(); ++pushes) {
        way.Offset += left.GetShortest();
        left = listPushes(way.Offset);
    }
    way.IsClear = left.IsEmpty();
    if (way.IsClear && pushes <= 1) return way;

    // A body that is only pinched a little must not be thrown far.
    double longest = way.Offset.Length() + MostPushes * left.GetDepth();
    const auto search = [&](const auto& self, Vector2D offset, int pushesLeft) -> void {
        const Pushes next = listPushes(offset);
        if (next.IsEmpty()) {
            way = {offset, true};
            longest = offset.Length();
        }
        for (const Vector2D push : next.GetAll())
            if (pushesLeft > 0 && (offset + push).Length() < longest) self(self, offset + push, pushesLeft - 1);
    };
    search(search, {}, MostPushes);
    return way;
}

}  // namespace rostrum
