#include "geometry/Simplify.h"

#include <algorithm>
#include <tuple>

#include "core/Assert.h"
#include "geometry/Visibility.h"

namespace rostrum::paths {
namespace {

/// A polyline as short as a rectangle's is left alone, so that specks keep their area and their corners.
constexpr std::ptrdiff_t FewLines = 4;
/// A curve that needs more steps stays a curve, so that a deep zoom does not multiply the memory.
constexpr int MaxStoredSteps = 8;
/// A chunk grows by this many points at a time, until it is this many tolerances across: some 50 pixels.
constexpr std::uint32_t ChunkStep = 32;
constexpr double ChunkSize = 768;

/// Whether a point is sure to be kept, if the one before it is: it lies off the line between its neighbours, or the
/// path doubles back there.
bool StandsOut(const Vector2D& before, const Vector2D& point, const Vector2D& after, double tolerance) {
    const Vector2D in = point - before;
    const Vector2D chord = after - before;
    const double along = Dot(in, chord);
    const double outside = std::max(std::abs(Cross(in, chord)), std::max(-along, along - chord.LengthSquared()));
    return outside * outside > tolerance * tolerance * chord.LengthSquared();
}

// Zhao and Saalfeld's sleeve fitting takes one pass. A line from the last point kept passes close enough to a later
// point only if it leaves within a certain wedge. Each point narrows the wedge, and when one falls outside it, the
// point before is kept. Appends what is kept strictly between `first` and `last`, going by `step`, which is 1 or -1.
void SimplifyBetween(const Vector2D* first, const Vector2D* last, std::ptrdiff_t step, double tolerance,
                     std::vector<Vector2D>& out) {
    // A dropped point may lie beside the line and also beyond its end: 0.95² + 0.3² < 1.
    const double beside = 0.95 * tolerance;
    const double beyond = 0.3 * tolerance;
    ROSTRUM_ASSERT(step == 1 || step == -1);
    const Vector2D* kept = first;
    while (true) {
        // In noisy data most points stand out, and that is far quicker to find than a wedge.
        while (kept + step != last && StandsOut(*kept, kept[step], kept[2 * step], tolerance)) {
            kept += step;
            out.push_back(*kept);
        }
        const Vector2D origin = *kept;
        Vector2D axis;                  // towards the first point that is not right by the origin
        double lowest = -MM::Infinity;  // the wedge, as slopes against the axis
        double highest = MM::Infinity;
        double furthest = 0;
        for (bool isFirst = true; kept != last; kept += step, isFirst = false) {
            const Vector2D offset = kept[step] - origin;
            const double distance = std::sqrt(offset.LengthSquared());
            if (furthest == 0 && distance <= tolerance) continue;
            if (furthest == 0) axis = offset;

            const double along = Dot(axis, offset);
            const double across = Cross(axis, offset);
            const bool fits = across >= lowest * along && across <= highest * along && along > 0 &&
                              distance >= furthest - beyond && along < MM::Infinity;
            if (!fits && !isFirst) break;

            // Turn the offset both ways by the angle whose tangent is beside / distance.
            const double low = along * distance + across * beside;
            const double high = along * distance - across * beside;
            if (low > 0) lowest = std::max(lowest, (across * distance - along * beside) / low);
            if (high > 0) highest = std::min(highest, (across * distance + along * beside) / high);
            furthest = std::max(furthest, distance);
        }
        if (kept == last) return;
        out.push_back(*kept);
    }
}

/// Appends what is kept of the points after `first`, up to and including `last`.
void SimplifyPolyline(const Vector2D* first, const Vector2D* last, double tolerance, std::vector<Vector2D>& out) {
    const std::ptrdiff_t lines = last - first;
    if (lines <= FewLines || tolerance == 0) {
        out.insert(out.end(), first + 1, last + 1);
        return;
    }
    // Neighbours go along their border in opposite directions. Both start from the same end, to keep the same points.
    const bool backwards =
        std::tie(last->X, last->Y, last[-1].X, last[-1].Y) < std::tie(first->X, first->Y, first[1].X, first[1].Y);
    const Vector2D* start = backwards ? last : first;
    const std::ptrdiff_t step = backwards ? -1 : 1;
    const std::ptrdiff_t before = std::ssize(out);
    SimplifyBetween(start, start + step * lines, step, tolerance, out);
    // A ring keeps a second point however small it is, so that its stroke is still a dot.
    if (std::ssize(out) == before && *first == *last) out.push_back(start[step * (lines / 2)]);
    if (backwards) std::reverse(out.begin() + before, out.end());
    out.push_back(*last);
}

/// Calls `visit(chunk)` for the chunks of a section, each of which ends on the outline and not on a control point.
template <class Visit>
void ForEachChunk(const GeometryView& geometry, const Section& whole, double tolerance, const Visit& visit) {
    Section section{whole.First, whole.First, whole.FirstCurve, whole.FirstCurve};
    while (section.Last < whole.Last) {
        section = {section.Last, section.Last, section.EndCurve, section.EndCurve};
        Rect box = Rect::Empty();
        do {
            const std::uint32_t from = section.Last;
            section.Last = std::min(from + ChunkStep, whole.Last);
            for (; section.EndCurve < whole.EndCurve && geometry.Curves[section.EndCurve].Start < section.Last;
                 ++section.EndCurve)
                section.Last = std::max(section.Last, geometry.Curves[section.EndCurve].GetEnd());
            box = box.Including(GetBoundingBox(geometry.Points.subspan(from, section.Last - from + 1)));
        } while (section.Last < whole.Last && GetMagnitude(box.GetSize()) < ChunkSize * tolerance);
        visit(Chunk{section, box.Grown(tolerance)});  // a flattened curve may stray that far
    }
}

class Simplifier {
public:
    Simplifier(const Simplification& job, const Visibility* visibility, SimplifiedPath& result)
        : m_job(job),
          m_visibility(visibility),
          m_result(result),
          m_shape(result.Shape),
          m_flattening{.Tolerance = std::ldexp(1.0, job.Level.Octave)},
          m_pin(job.Pins.begin()) {}

    void AddPiece(const Contour& contour, const Section& piece, Cuts cuts) {
        const std::span<const Vector2D> points = m_job.Source.Points;
        const auto getMiddle = [&](std::uint32_t line) { return (points[line] + points[line + 1]) * 0.5; };
        m_group = {
            .FirstChunk = static_cast<std::uint32_t>(m_result.Chunks.size()), .Box = Rect::Empty(), .Ends = cuts};
        m_shape.BeginContour(cuts.AtStart ? getMiddle(piece.First - 1) : points[piece.First]);
        if (cuts.AtStart) AddLineAsChunk(points[piece.First]);
        if (m_job.Pins.empty())
            AddInChunks(contour, piece);
        else
            AddPinned(contour, piece);
        if (cuts.AtEnd) AddLineAsChunk(getMiddle(piece.Last));
        m_shape.ExtendContour();
        m_shape.Contours.back().Closed = contour.Closed;
        m_group.EndChunk = static_cast<std::uint32_t>(m_result.Chunks.size());
        m_result.ChunksByContour.push_back(m_group);
    }

private:
    void AddInChunks(const Contour& contour, const Section& piece) {
        ForEachChunk(m_job.Source, piece, m_flattening.Tolerance, [&](const Chunk& chunk) {
            const Section start = GetEnd();
            if (m_visibility != nullptr && m_visibility->GetOutcode(chunk.Box) != 0)
                Append(m_shape.Points, m_job.Source.Points[chunk.Last]);
            else
                AddSection(contour, chunk);
            AddChunk({GetSince(start), chunk.Box});
        });
    }

    /// The ends of chunks would be kept too, though a neighbour's lie elsewhere. So the chunks are cut afterwards.
    void AddPinned(const Contour& contour, const Section& piece) {
        const Section start = GetEnd();
        AddSection(contour, piece);
        ForEachChunk(m_shape.GetView(), GetSince(start), m_flattening.Tolerance,
                     [this](const Chunk& chunk) { AddChunk(chunk); });
    }

    void AddLineAsChunk(Vector2D end) {
        const Section start = GetEnd();
        const Rect box = Rect::FromCorners(m_shape.Points.back(), end);
        Append(m_shape.Points, end);
        AddChunk({GetSince(start), box});
    }

    void AddSection(const Contour& contour, const Section& section) {
        const Vector2D* points = m_job.Source.Points.data();
        const bool hasCaps = m_job.Level.Stroked && !contour.Closed;
        const auto addLines = [&](std::span<const Vector2D> lines) {
            const Vector2D* from = lines.data() - 1;
            const Vector2D* last = &lines.back();
            const auto simplifyUpTo = [&](const Vector2D* to) {
                if (to <= from) return;
                SimplifyPolyline(from, to, m_flattening.Tolerance, m_shape.Points);
                from = to;
            };
            if (hasCaps && from == points + contour.First) simplifyUpTo(from + 1);
            for (; m_pin != m_job.Pins.end() && points + *m_pin < last; ++m_pin) simplifyUpTo(points + *m_pin);
            if (hasCaps && last == points + contour.Last) simplifyUpTo(last - 1);
            simplifyUpTo(last);
        };
        const auto addCurve = [&](const Bezier& curve) {
            const int steps = m_job.Level.Stroked ? MaxSteps : CountSteps(curve, m_flattening);
            if (steps <= MaxStoredSteps)
                curve.AppendSteps(steps, true, m_shape.Points);
            else
                m_shape.AppendCurve(curve);
        };
        m_job.Source.Walk(section, addLines, addCurve);
    }

    void AddChunk(const Chunk& chunk) {
        m_result.Chunks.push_back(chunk);
        m_group.Box = m_group.Box.Including(chunk.Box);
    }

    /// The section that is just the result's last point.
    [[nodiscard]] Section GetEnd() const {
        const auto point = static_cast<std::uint32_t>(m_shape.Points.size() - 1);
        const auto curve = static_cast<std::uint32_t>(m_shape.Curves.size());
        return {point, point, curve, curve};
    }
    [[nodiscard]] Section GetSince(const Section& start) const {
        const Section end = GetEnd();
        return {start.First, end.Last, start.FirstCurve, end.EndCurve};
    }

    const Simplification& m_job;
    const Visibility* m_visibility;
    SimplifiedPath& m_result;
    Geometry& m_shape;
    Flattening m_flattening;
    std::span<const std::uint32_t>::iterator m_pin;
    ContourChunks m_group;
};

}  // namespace

void SimplifiedPath::Build(const Simplification& job, std::uint32_t part, const Visibility* visibility) {
    ROSTRUM_ASSERT(part != AllParts ? part < CountParts(job.Source.Points.size()) : std::ranges::is_sorted(job.Pins));
    Shape.Clear();
    Chunks.clear();
    ChunksByContour.clear();
    PartEnds.clear();
    // Half of a line that is cut must still be longer than what a centreline drops.
    const std::optional<double> shortestLine =
        job.Level.Stroked ? std::optional(8 * RoundingNoise * GetMagnitude(job.Hull.GetSize())) : std::nullopt;
    Simplifier simplifier(job, visibility, *this);
    const std::uint32_t end = part == AllParts ? CountParts(job.Source.Points.size()) : part + 1;
    for (std::uint32_t next = part == AllParts ? 0 : part; next < end; ++next) {
        ForEachPiece(job.Source, next, shortestLine, [&](const Contour& contour, const Section& piece, Cuts cuts) {
            if (contour.First < contour.Last) simplifier.AddPiece(contour, piece, cuts);
        });
        PartEnds.push_back(static_cast<std::uint32_t>(Shape.Contours.size()));
    }
}

}  // namespace rostrum::paths
