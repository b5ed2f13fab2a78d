#include "geometry/Dasher.h"

namespace rostrum::paths {

bool Dasher::SetPattern(std::span<const double> lengths, double offset, double unit, const Pen& pen) {
    m_pen = pen;
    m_ends.clear();
    double period = 0, widestGap = 0;
    // An odd number of lengths is gone through twice, so that each serves as a dash and as a gap.
    for (std::size_t i = 0; i < lengths.size() * (1 + lengths.size() % 2); ++i) {
        const double length = lengths[i % lengths.size()];
        m_ends.push_back(period += length);
        if (i % 2 == 1) widestGap = std::max(widestGap, length * unit);
    }
    if (!(widestGap > 0) || !MM::IsFinite(period * unit)) return false;

    // Two round caps a gap apart leave a notch gap² / (8 halfWidth) deep.
    const bool capsFillGaps =
        widestGap < std::min(pen.HalfWidth, std::sqrt(8 * pen.HalfWidth * pen.GetJoinTolerance()));
    if (pen.Cap != LineCap::Butt && capsFillGaps) return false;

    // Dashes finer than two to a pixel only make the line paler. Stretching them to that size gives the same shade.
    const double stretched = std::max(period * unit, 0.25 * pen.Pixel * static_cast<double>(m_ends.size()));
    for (double& end : m_ends) end = end / period * stretched;
    m_lengthLeft = 2 * MaxDashes / static_cast<double>(m_ends.size()) * stretched;
    m_offset = std::fmod(offset, period) / period * stretched;
    return true;
}

void Dasher::Seek(double position) {
    position = MM::IsFinite(position) ? position : 0;
    MM::Circular(position, 0.0, m_ends.back());
    // A dash of no length at the very start counts: with caps, it is a dot.
    m_index = position > 0 ? std::ranges::upper_bound(m_ends, position) - m_ends.begin() : 0;
    m_left = m_ends[m_index] - position;
}

void Dasher::Skip(double distance) {
    if (distance > 0) Seek(m_ends[m_index] - m_left + std::fmod(distance, m_ends.back()));
}

/// The part of the leg that lies abreast of the view. From exceeds To if the leg cannot be seen at all.
Dasher::Range Dasher::GetVisibleRange(const Leg& leg) const {
    const Rect box = Rect::FromCorners(leg.From, leg.To);
    if (leg.Unseen || !box.Overlaps(m_pen.View.Grown(m_pen.GetReach()))) return {leg.Length, -1};
    if (m_pen.View.Contains(box)) return {0, leg.Length};

    Range abreast{leg.Length, 0};
    for (const Vector2D corner : m_pen.View.GetCorners()) {
        const double along = std::clamp(Dot(corner - leg.From, leg.Direction), 0.0, leg.Length);
        abreast = {std::min(abreast.From, along), std::max(abreast.To, along)};
    }
    // Caps reach in from further along, though the nearer dashes hide whatever distant ones would add.
    const double margin = std::min(m_pen.GetCapReach(), 16 * m_ends.back());
    return {std::max(abreast.From - margin, 0.0), std::min(abreast.To + margin, leg.Length)};
}

Leg Dasher::Cut(std::span<const Leg> legs, std::size_t index, Range range) const {
    const Leg& leg = legs[index];
    // Along a curve the true direction swings evenly from one end of the leg to the other.
    const auto between = [&](const Leg& neighbour, bool smooth, Vector2D otherwise) {
        const Vector2D bisector = smooth ? (neighbour.Direction + leg.Direction).Normalized() : Vector2D{};
        return otherwise == leg.Direction && m_pen.IsSlightTurn(bisector, leg.Direction) ? bisector : otherwise;
    };
    const auto getTangent = [&](double along) {
        const Leg &previous = legs[index == 0 ? index : index - 1], &next = legs[std::min(index + 1, legs.size() - 1)];
        const Vector2D start = between(previous, leg.Smooth, leg.StartTangent);
        const Vector2D end = between(next, next.Smooth, leg.EndTangent);
        return start == end ? start : MM::Lerp(start, end, along / leg.Length).Normalized();
    };

    Leg part = leg;
    part.Length = range.To - range.From;
    if (range.From > 0) {
        part.From = leg.From + range.From * leg.Direction;
        part.StartTangent = getTangent(range.From);
    }
    if (range.To < leg.Length) {
        part.To = leg.From + range.To * leg.Direction;
        part.EndTangent = getTangent(range.To);
    }
    if (part.StartTangent == leg.Direction && part.EndTangent == leg.Direction) part.WholeLength = part.Length;
    return part;
}

void Dasher::Add(std::span<const Leg> legs, bool closed, Stroker& stroker, Outline& out) {
    double lengthInView = 0;
    for (const Leg& leg : legs) {
        const Range visible = GetVisibleRange(leg);
        lengthInView += std::max(visible.To - visible.From, 0.0);
    }
    if (!(lengthInView <= m_lengthLeft)) return stroker.Add(legs, closed, out);
    m_lengthLeft -= lengthInView;

    Seek(m_offset);
    m_dash.clear();
    m_firstDash.clear();
    bool isFirst = closed;  // on a closed contour the first dash waits, in case the last one runs into it
    const auto endDash = [&] {
        if (std::exchange(isFirst, false))
            m_firstDash = m_dash;
        else if (!m_dash.empty())
            stroker.Add(m_dash, false, out);
        m_dash.clear();
    };

    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Range visible = GetVisibleRange(legs[i]);
        if (visible.From > 0 || visible.To < 0) endDash();
        Skip(visible.From);
        if (visible.To < 0) continue;

        // Counted from the start of the range, since a dash may be too short to register on a huge length.
        const double length = visible.To - visible.From;
        for (double done = 0;;) {
            const bool outlastsRange = m_left >= length - done;
            const double next = outlastsRange ? length : done + m_left;
            if (IsOn()) m_dash.push_back(Cut(legs, i, {visible.From + done, visible.From + next}));
            if (outlastsRange) {
                m_left -= length - done;
                break;
            }
            endDash();
            done = next;
            m_index = (m_index + 1) % m_ends.size();
            m_left = m_ends[m_index] - (m_index > 0 ? m_ends[m_index - 1] : 0);
        }
        // A dash that ends just at a corner does not go round it.
        if (IsOn() && m_left <= 0 && i + 1 < legs.size()) {
            endDash();
            ++m_index;
            m_left = m_ends[m_index] - m_ends[m_index - 1];
        }
        if (visible.To < legs[i].Length) endDash();
        Skip(legs[i].Length - visible.To);
    }

    if (isFirst && !m_dash.empty()) return stroker.Add(m_dash, true, out);
    m_dash.insert(m_dash.end(), m_firstDash.begin(), m_firstDash.end());
    if (!m_dash.empty()) stroker.Add(m_dash, false, out);
}

}  // namespace rostrum::paths
