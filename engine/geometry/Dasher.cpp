#include "geometry/Dasher.h"

#include "core/Assert.h"

namespace rostrum::paths {

bool Dasher::SetPattern(std::span<const double> lengths, double offset, double unit, const Pen& pen) {
    m_pen = pen;
    m_ends.clear();
    double period = 0;
    double widestGap = 0;
    // An odd number of lengths is gone through twice, so that each serves as a dash and as a gap.
    for (std::size_t i = 0; i < lengths.size() * (1 + lengths.size() % 2); ++i) {
        const double length = lengths[i % lengths.size()];
        period += length;
        m_ends.push_back(period);
        if (i % 2 == 1) widestGap = std::max(widestGap, length * unit);
    }
    if (!(widestGap > 0) || !MM::IsFinite(period * unit)) return false;

    // Two round caps a gap apart leave a notch gap² / (8 halfWidth) deep.
    const bool capsFillGaps =
        widestGap < std::min(pen.HalfWidth, std::sqrt(8 * pen.HalfWidth * pen.GetJoinTolerance()));
    if (pen.Cap != LineCap::Butt && capsFillGaps) return false;

    // Dashes finer than two to a pixel only make the line paler. SingularValues them to that size gives the same shade.
    const double stretched = std::max(period * unit, 0.25 * pen.Pixel * static_cast<double>(m_ends.size()));
    for (double& end : m_ends) end = end / period * stretched;
    m_lengthLeft = 2 * MaxDashes / static_cast<double>(m_ends.size()) * stretched;
    m_offset = std::fmod(offset, period) / period * stretched;
    return true;
}

/// Puts the pen at a distance from the start of the pattern.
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

/// The part of the segment that the view projects onto. From exceeds To if the segment cannot be seen at all.
Dasher::Range Dasher::GetVisibleRange(const Segment& segment) const {
    const Rect box = Rect::FromCorners(segment.From, segment.To);
    if (segment.Hidden || !box.Overlaps(m_pen.View.Grown(m_pen.GetReach()))) return {segment.Length, -1};
    if (m_pen.View.Contains(box)) return {0, segment.Length};

    Range projected{segment.Length, 0};
    for (const Vector2D corner : m_pen.View.GetCorners()) {
        const double along = std::clamp(Dot(corner - segment.From, segment.Direction), 0.0, segment.Length);
        projected = {std::min(projected.From, along), std::max(projected.To, along)};
    }
    // Caps reach in from further along, though the nearer dashes hide whatever distant ones would add.
    const double margin = std::min(m_pen.GetCapReach(), 16 * m_ends.back());
    return {std::max(projected.From - margin, 0.0), std::min(projected.To + margin, segment.Length)};
}

/// The part of one segment that a dash covers.
Segment Dasher::Cut(std::span<const Segment> segments, std::size_t index, Range range) const {
    const Segment& segment = segments[index];
    // Along a curve the true direction swings evenly from one end of the segment to the other.
    const auto between = [&](const Segment& neighbour, bool smooth, Vector2D otherwise) {
        const Vector2D bisector = smooth ? (neighbour.Direction + segment.Direction).Normalized() : Vector2D{};
        return otherwise == segment.Direction && m_pen.IsSlightTurn(bisector, segment.Direction) ? bisector : otherwise;
    };
    const auto getTangent = [&](double along) {
        const Segment &previous = segments[index == 0 ? index : index - 1],
                      &next = segments[std::min(index + 1, segments.size() - 1)];
        const Vector2D start = between(previous, segment.Smooth, segment.StartTangent);
        const Vector2D end = between(next, next.Smooth, segment.EndTangent);
        return start == end ? start : MM::Lerp(start, end, along / segment.Length).Normalized();
    };

    Segment part = segment;
    part.Length = range.To - range.From;
    if (range.From > 0) {
        part.From = segment.From + range.From * segment.Direction;
        part.StartTangent = getTangent(range.From);
    }
    if (range.To < segment.Length) {
        part.To = segment.From + range.To * segment.Direction;
        part.EndTangent = getTangent(range.To);
    }
    if (part.StartTangent == segment.Direction && part.EndTangent == segment.Direction) part.WholeLength = part.Length;
    return part;
}

double Dasher::MeasureInView(std::span<const Segment> segments) const {
    double length = 0;
    for (const Segment& segment : segments) {
        const Range visible = GetVisibleRange(segment);
        length += std::max(visible.To - visible.From, 0.0);
    }
    return length;
}

/// Moves the pen on to the start of the next dash or gap.
void Dasher::Advance() {
    m_index = m_index + 1 < m_ends.size() ? m_index + 1 : 0;
    m_left = m_ends[m_index] - (m_index > 0 ? m_ends[m_index - 1] : 0);
}

/// Strokes the dash that has been gathered, if there is one.
void Dasher::EndDash(Stroker& stroker, Outline& out) {
    if (m_holdsBackDash)
        m_firstDash = m_dash;
    else if (!m_dash.empty())
        stroker.Add(m_dash, false, out);
    m_holdsBackDash = false;
    m_dash.clear();
}

/// Moves the pen along a part of one segment. The dash that it ends in stays open.
void Dasher::DashRange(std::span<const Segment> segments, std::size_t index, Range range, Stroker& stroker,
                       Outline& out) {
    // Counted from the start of the range, since a dash may be too short to register on a huge length.
    const double length = range.To - range.From;
    double done = 0;
    while (true) {
        const bool outlastsRange = m_left >= length - done;
        const double next = outlastsRange ? length : done + m_left;
        if (IsOn()) m_dash.push_back(Cut(segments, index, {range.From + done, range.From + next}));
        if (outlastsRange) break;
        EndDash(stroker, out);
        Advance();
        done = next;
    }
    m_left -= length - done;
}

void Dasher::Add(std::span<const Segment> segments, bool closed, Stroker& stroker, Outline& out) {
    ROSTRUM_ASSERT(!m_ends.empty() && m_ends.size() % 2 == 0);
    const double lengthInView = MeasureInView(segments);
    if (!(lengthInView <= m_lengthLeft)) {
        stroker.Add(segments, closed, out);
        return;
    }
    m_lengthLeft -= lengthInView;

    Seek(m_offset);
    m_dash.clear();
    m_firstDash.clear();
    m_holdsBackDash = closed;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Range visible = GetVisibleRange(segments[i]);
        if (visible.From > 0 || visible.To < 0) EndDash(stroker, out);
        Skip(visible.From);
        if (visible.To < 0) continue;

        DashRange(segments, i, visible, stroker, out);
        // A dash that ends just at a corner does not go round it.
        if (IsOn() && m_left <= 0 && i + 1 < segments.size()) {
            EndDash(stroker, out);
            Advance();
        }
        if (visible.To < segments[i].Length) EndDash(stroker, out);
        Skip(segments[i].Length - visible.To);
    }

    const bool goesAllRound = m_holdsBackDash;
    m_dash.insert(m_dash.end(), m_firstDash.begin(), m_firstDash.end());
    if (!m_dash.empty()) stroker.Add(m_dash, goesAllRound, out);
}

}  // namespace rostrum::paths
