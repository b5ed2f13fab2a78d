// A move goes in legs. Each runs until the box meets something, which turns what is left of the motion:
//
//     a wall or a ceiling    takes away the part that goes into it
//     a floor                takes away the fall. Uphill, the next leg follows the slope as far as that solid goes.
//     a low step             is no wall to a box on a floor, which goes up, across and down onto it
//
// At the end the box looks for a floor below it, and settles on it if it has just walked off a slope or a step.
#include <cmath>

#include "scene/collision/SolidSource.h"
#include "scene/collision/WayOut.h"

namespace rostrum {

class SolidSource::Slider {
public:
    Slider(SolidSource& source, const Rect& box, const MoveOptions& options, MoveResult& result)
        : m_source(source),
          m_result(result),
          m_tolerance(GetTolerance(box)),
          m_start(box),
          m_steepest(options.SteepestFloor > 0 ? std::min(options.SteepestFloor, 1e3) : 0),
          m_dropsThrough(options.DropThrough) {
        const double step = options.StepHeight.value_or(box.GetSize().Y / 8);
        if (m_steepest > 0 && step > 0) m_stepHeight = std::min(step, box.GetSize().Y);
        // A box of no width would only ever touch the two sides of a seam.
        const double least = 4 * TouchingTolerances * m_tolerance;
        if (std::min(box.GetSize().X, box.GetSize().Y) < least) m_start = box.Grown(least);
    }

    void Run(Vector2D motion) {
        m_source.m_covered = Rect::Empty();
        if (motion.LengthSquared() < ShortStride * ShortStride) {
            const Vector2D slack{m_tolerance, GetSettlingReach(motion.X)};
            const Rect swept = m_start.Including(Shifted(m_start, motion));
            m_source.Cover({swept.Min - slack, swept.Max + slack});
            if (m_source.m_solids.empty()) {
                m_result.Motion = motion;
                return;
            }
        }
        if (MayBeBuried()) {
            const WayOut way = FindWayOut([this](Vector2D offset) { return ListPushes(offset); });
            if (way.IsClear) m_result.Motion = way.Offset;
        }
        const Rect freed = GetBox();
        Slide(motion);
        if (motion.Y <= 0 || m_floorMet) Settle(freed);
    }

private:
    /// A floor that rises ahead.
    struct Climb {
        double Gradient = 0;  ///< Its rise for each unit of +X.
        double Top = 0;
    };

    [[nodiscard]] Rect GetBox() const { return Shifted(m_start, m_result.Motion); }
    [[nodiscard]] Hit MakeHitHere(const Impact& impact) const { return MakeHit(impact, GetBox().GetCentre()); }
    [[nodiscard]] Impact FindImpact(const Rect& box, Vector2D motion) {
        return m_source.FindImpact({box, motion, m_tolerance, false, m_dropsThrough});
    }
    [[nodiscard]] static Vector2D GetGone(const Impact& impact, Vector2D motion) {
        return impact.Met != nullptr ? impact.Time * motion : motion;
    }
    [[nodiscard]] bool IsFloor(Vector2D normal) const {
        return normal.Y > 0 && std::abs(normal.X) <= m_steepest * normal.Y + 1e-9;
    }
    /// A step, and how far the steepest floor falls over `run`. A box for which that is over its height takes off.
    [[nodiscard]] double GetSettlingReach(double run) const {
        const double fall = run == 0 ? 0 : m_stepHeight + std::abs(run) * m_steepest;
        return std::min(fall, m_start.GetSize().Y) + 4 * m_tolerance;
    }
    /// The normal of the floor that the move has met, or else of whatever `box` rests on. Zero for nothing.
    [[nodiscard]] Vector2D FindFooting(const Rect& box) {
        return m_floorMet ? *m_floorMet : FindImpact(box, {0, -4 * m_tolerance}).Normal;
    }

    [[nodiscard]] bool MayBeBuried() {
        const Rect core = m_start.Grown(-m_tolerance);
        m_source.Cover(m_start);
        return std::ranges::any_of(m_source.m_solids, [&](const Solid& solid) { return core.Overlaps(solid.Bounds); });
    }

    [[nodiscard]] Pushes ListPushes(Vector2D offset) {
        const Rect box = Shifted(m_start, offset);
        const Rect core = box.Grown(-m_tolerance);
        m_source.Cover(box);
        Pushes deepest;
        for (const Solid& solid : m_source.m_solids) {
            if (!core.Overlaps(solid.Bounds) || solid.IsOneWay) continue;
            const Faces faces(solid, box);
            if (std::ranges::any_of(faces, [&](const Face& face) { return face.Gap > -m_tolerance; })) continue;
            Pushes pushes;
            for (const Face& face : faces) pushes.Add(-face.Gap * face.Normal);
            if (pushes.GetDepth() > deepest.GetDepth()) deepest = pushes;
        }
        return deepest;
    }

    void Slide(Vector2D motion) {
        constexpr int MostStalls = 4;  // legs in a row that get nowhere
        m_rest = motion;
        for (int stalls = 0; m_rest != Vector2D{} && stalls < MostStalls;) {
            const bool isClimbing = m_climb.Gradient != 0;
            const Vector2D leg = isClimbing ? GetLegUphill() : m_rest;
            m_climb = {};
            const Impact impact = FindImpact(GetBox(), leg);
            const Vector2D gone = GetGone(impact, leg);
            m_result.Motion += gone;
            m_rest -= isClimbing ? Vector2D{gone.X, 0} : gone;
            stalls = gone.LengthSquared() > m_tolerance * m_tolerance ? 0 : stalls + 1;
            if (impact.Met == nullptr) continue;

            if (!m_result.First) m_result.First = MakeHitHere(impact);
            if (IsFloor(impact.Normal))
                MeetFloor(impact);
            else if (const Hit wall = MakeHitHere(impact); !StepUp(wall.Normal))
                MeetWall(wall, isClimbing);
        }
    }

    [[nodiscard]] Vector2D GetLegUphill() const {
        const Vector2D whole{m_rest.X, m_rest.X * m_climb.Gradient};
        return whole * std::clamp((m_climb.Top - GetBox().Min.Y) / whole.Y, 0.0, 1.0);
    }

    void MeetFloor(const Impact& impact) {
        m_floorMet = m_lastNormal = impact.Normal;
        m_rest.Y = 0;
        if (impact.Normal.X * m_rest.X < 0) m_climb = {-impact.Normal.X / impact.Normal.Y, impact.Met->Bounds.Max.Y};
    }

    /// Gets onto what is in the way, if that is low enough and has a floor on top.
    [[nodiscard]] bool StepUp(Vector2D wallNormal) {
        if (m_stepHeight == 0 || m_rest.Y > 0 || wallNormal.X * m_rest.X >= 0) return false;
        const Rect box = GetBox();
        if (!IsFloor(FindFooting(box))) return false;

        const Vector2D up{0, m_stepHeight};
        const Vector2D rise = GetGone(FindImpact(box, up), up);
        const Vector2D across{std::clamp(m_rest.X, -m_stepHeight, m_stepHeight), 0};
        const Vector2D run = GetGone(FindImpact(Shifted(box, rise), across), across);
        if (std::abs(run.X) <= TouchingTolerances * m_tolerance) return false;
        const Impact landing = FindImpact(Shifted(box, rise + run), -rise);
        if (!IsFloor(landing.Normal)) return false;

        m_result.Motion += run + (1 - landing.Time) * rise;
        m_rest -= run;
        MeetFloor(landing);
        return true;
    }

    void MeetWall(const Hit& wall, bool isClimbing) {
        const Vector2D normal = wall.Normal;
        (IsFloor(-normal) ? m_result.Ceiling : m_result.Wall) = wall;
        const Vector2D along = normal.Perpendicular() * Cross(normal, m_rest);
        const bool wouldClimb = m_steepest > 0 && normal.Y > 0 && along.Y > std::max(m_rest.Y, 0.0);
        m_rest = wouldClimb ? Vector2D{0, m_rest.Y} : along;
        const bool isCornered = Dot(m_rest, m_lastNormal) < -m_tolerance;
        if (isClimbing || isCornered) m_rest = {};
        m_lastNormal = normal;
    }

    void Settle(const Rect& start) {
        const double reach = GetSettlingReach(m_result.Motion.X);
        const Impact below = FindImpact(GetBox(), {0, -reach});
        if (below.Met == nullptr || !IsFloor(below.Normal)) return;
        Hit floor = MakeHitHere(below);
        if (const double drop = below.Time * reach; drop > m_tolerance) {
            const Vector2D before = FindFooting(start);
            const bool isLedge = before.X == 0 && floor.Normal.X == 0 && drop > m_stepHeight + m_tolerance;
            if (!IsFloor(before) || isLedge) return;
            m_result.Motion.Y -= drop;
            floor.Point.Y -= drop;
        }
        m_result.Floor = floor;
    }

    SolidSource& m_source;
    MoveResult& m_result;
    double m_tolerance;
    Rect m_start;
    double m_steepest;
    double m_stepHeight = 0;
    bool m_dropsThrough;

    Vector2D m_rest;  ///< What is left of the motion. While it climbs, only the part across.
    Climb m_climb;    ///< What the next leg follows, if it has a gradient.
    Vector2D m_lastNormal;
    std::optional<Vector2D> m_floorMet;  ///< The normal of the last.
};

MoveResult SolidSource::Move(const Rect& box, Vector2D motion, const MoveOptions& options) {
    MoveResult result;
    if (box.IsFinite() && !box.IsEmpty()) Slider(*this, box, options, result).Run(ToUsableMotion(motion));
    return result;
}

}  // namespace rostrum
