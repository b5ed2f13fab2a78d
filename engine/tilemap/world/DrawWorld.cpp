// Draws a world: it finds the maps near the view, chooses a form for each, has the missing ones read, and draws the
// rest.
//
// A complete frame depends only on the view, never on what was read before. So its choices are made from the sizes that
// the world stated, and a band of a large picture makes the same ones as the whole.
#include <rostrum/core/Error.h>

#include "canvas/Transforms.h"
#include "tilemap/draw/DrawMap.h"
#include "tilemap/world/WorldState.h"

namespace rostrum {
namespace {

void DrawMissingMap(Canvas& canvas, const Rect& box) {
    constexpr Color ink{255, 0, 255};
    constexpr Stroke line{2, StrokeUnit::Screen};
    const auto [bottomLeft, bottomRight, topRight, topLeft] = box.GetCorners();
    const auto saved = canvas.Save();
    canvas.Clip(box);
    canvas.FillRect(box, Color{64, 0, 64});
    canvas.StrokePolygon({bottomLeft, topRight, topLeft, bottomRight}, line, ink);
    canvas.StrokeRect(box, {4, StrokeUnit::Screen}, ink);
}

class WorldPainter {
public:
    WorldPainter(WorldState& state, Canvas& canvas, const WorldDrawOptions& options)
        : m_state(state),
          m_canvas(canvas),
          m_options(options),
          m_scale(
              std::sqrt(std::abs(Cross(canvas.GetPixelFromLocal().GetXAxis(), canvas.GetPixelFromLocal().GetYAxis())))),
          m_view(canvas.GetVisibleBounds()),
          m_viewCentre(options.Maps.Parallax ? FindViewCentre(canvas) : std::nullopt) {}

    bool Draw() {
        m_state.Drawn.clear();
        if (m_view.IsEmpty() || !m_view.IsFinite() || !(m_scale > 0)) return true;
        // Reading ahead by a share of the view keeps up with a pan at any zoom.
        const double ahead = m_options.Complete ? 0 : std::max(m_view.GetSize().X, m_view.GetSize().Y) / 8;
        if (m_options.Complete) m_state.MeasureAround(m_view);
        m_state.FindNear(m_view.Grown(ahead), m_state.Near);
        m_thumbnailLevel = ChooseThumbnailLevel();
        const ThumbnailLook look{m_options.Maps.Shapes, m_options.Maps.Text};
        if (m_thumbnailLevel > 0 && m_options.Maps.FirstLayer <= 0 && std::exchange(m_state.Look, look) != look)
            m_state.MarkThumbnailsStale();
        // A larger step is a cut, or another view of the same frame.
        const double step = m_scale / std::exchange(m_state.LastScale, m_scale);
        if (step > 0.8 && step < 1.25) m_comingZoom = std::clamp(std::pow(step, ZoomForecast::Frames), 0.6, 1.6);
        const bool isComplete = m_options.Complete ? ReadWhatShows() : AskForWhatIsNear();

        for (const int map : m_state.Near)
            if (Shows(map)) m_state.Drawn.push_back(map);
        // On isometric maps the boxes overlap, so no background may come after a neighbour's tiles.
        for (const int map : m_state.Drawn) DrawBackground(map);
        DrawFringes();
        DrawBackings();
        for (const int map : m_state.Drawn) DrawPicture(map);
        return isComplete;
    }

private:
    /// 0 unless the view is so crowded that its maps might not fit in memory.
    [[nodiscard]] int ChooseThumbnailLevel() const {
        const auto isInView = [&](int map) { return m_state.Entries[map].Stated.Overlaps(m_view); };
        const std::ptrdiff_t count = std::ranges::count_if(m_state.Near, isInView);
        const bool isCrowded = count > 256 || (count > 16 && m_scale <= 1.0 / 16);
        return isCrowded ? std::clamp(static_cast<int>(std::floor(-std::log2(m_scale))), 0, 40) : 0;
    }

    [[nodiscard]] int ChooseLevel(int map) const {
        constexpr double largestThumbnail = 1024;
        const Vector2D size = m_scale * m_state.Entries[map].Stated.GetSize();
        return std::max(size.X, size.Y) <= largestThumbnail ? m_thumbnailLevel : MapRequest::WholeMap;
    }

    [[nodiscard]] bool Shows(int map) const {
        constexpr double widestStroke = 4;  // in pixels
        const Rect extent = m_state.GetExtent(map).Grown(widestStroke * m_canvas.GetPixelRatio().X / m_scale);
        const std::optional<MapOutline>& outline = m_state.Entries[map].Outline;
        const bool mayMove = m_options.Maps.Parallax && outline && outline->HasParallax;
        return extent.Overlaps(m_view) && (mayMove || ReachesBand(m_canvas, extent));
    }

    void NoteUse(int map) {
        WorldEntry& entry = m_state.Entries[map];
        (ChooseLevel(map) > 0 ? entry.SmallUsed : entry.MapUsed) = m_state.Draws;
    }

    bool ReadWhatShows() {
        // Only a map that has been read can say whether it shows. Then those that do may have been dropped again.
        for (const bool surveying : {true, false}) {
            std::vector<MapRequest> requests;
            for (const int map : m_state.Near) {
                const bool shows = Shows(map);
                if (shows) NoteUse(map);
                const bool isOutdated =
                    ChooseLevel(map) > 0 && m_state.Entries[map].Small.IsOutdatedAt(m_options.Maps.Seconds);
                const bool lacks = shows && (isOutdated || !m_state.Has(map, ChooseLevel(map)));
                if (surveying ? !m_state.Entries[map].IsSurveyed : lacks)
                    requests.push_back(m_state.MakeRequest(map, ChooseLevel(map), m_options.Maps.Seconds));
            }
            m_state.ReadNow(requests);
        }
        for (const int map : m_state.Near) {
            const WorldMap& place = m_state.Maps[map];
            const Vector2D seen = place.Bounds.Intersection(m_view).GetSize();
            if (!place.Failure.empty() && !m_state.Options->KeepGoing && seen.X > 0 && seen.Y > 0)
                throw Error(place.Failure);
        }
        return true;
    }

    bool AskForWhatIsNear() {
        bool isComplete = true;
        for (const int map : m_state.Near) {
            NoteUse(map);
            if (m_state.Has(map, ChooseLevel(map), true)) continue;
            const bool shows = Shows(map);
            const double distance = Distance(m_state.Maps[map].Bounds.GetCentre(), m_view.GetCentre());
            m_state.Want(map, ChooseLevel(map), shows ? -1 / (1 + distance) : distance);  // those in view come first
            isComplete = isComplete && !shows;
        }
        return isComplete;
    }

    /// What lies under a map's tiles, or in their place.
    void DrawBackground(int map) {
        const WorldMap& place = m_state.Maps[map];
        const WorldEntry& entry = m_state.Entries[map];
        const bool hasPicture = entry.Map || !entry.Small.IsEmpty();
        // A world that is drawn in ranges of layers has its backgrounds under the first.
        if (m_options.Maps.FirstLayer > 0) return;
        if (!hasPicture && !place.Failure.empty()) return DrawMissingMap(m_canvas, place.Bounds);

        constexpr Color awaited{128, 128, 128, 48};
        const Color background = m_options.Backgrounds && entry.Outline ? entry.Outline->Background : Color{0, 0, 0, 0};
        const Color color = hasPicture ? background : awaited;
        if (color.A == 0) return;
        const bool smooth = m_canvas.GetAntialiasing();
        m_canvas.SetAntialiasing(false);
        m_canvas.FillRect(place.Bounds, color);
        m_canvas.SetAntialiasing(smooth);
    }

    void DrawFringes() {
        if (KeepsAxes(m_canvas.GetPixelFromLocal())) return;
        for (const int map : m_state.Drawn)
            if (!UsesThumbnail(map) && m_state.Entries[map].Map) DrawWholeMap(map, MapRole::Fringes, {});
    }

    /// Closes the seams where maps overlap; see Backing.h.
    void DrawBackings() {
        if (m_options.Maps.FirstLayer > 0) return;
        const double fringe = 2 / m_scale;
        std::vector<GroundOverlap>& grounds = m_state.Grounds;
        grounds.clear();
        for (const int map : m_state.Near) {  // not only those of this band, or the next would find other overlaps
            const std::optional<MapOutline>& outline = m_state.Entries[map].Outline;
            if (outline && outline->GroundReach.Overlaps(m_view)) grounds.push_back({map, outline->GroundReach});
        }
        FindOverlaps(grounds);
        for (const GroundOverlap& ground : grounds) {
            if (ground.Shared.IsEmpty() || !Shows(ground.Map)) continue;
            const WorldEntry& entry = m_state.Entries[ground.Map];
            const auto saved = m_canvas.Save();
            m_canvas.SetAntialiasing(false);
            m_canvas.Clip(ground.Shared.Grown(fringe));
            if (UsesThumbnail(ground.Map)) {
                entry.Small.DrawBacking(m_canvas, PlaceThumbnail(ground.Map));
            } else if (entry.Map) {
                DrawWholeMap(ground.Map, MapRole::Backing, {});
            }
        }
    }

    void DrawPicture(int map) {
        WorldEntry& entry = m_state.Entries[map];
        if (UsesThumbnail(map)) {
            entry.SmallUsed = m_state.Draws;
            if (m_options.Maps.FirstLayer <= 0) entry.Small.Draw(m_canvas, PlaceThumbnail(map));
        } else if (entry.Map) {
            entry.MapUsed = m_state.Draws;
            DrawWholeMap(map, MapRole::InWorld, {m_comingZoom, m_state.Draws + map});
        }
    }

    /// Until the form that suits the view has come, the other one stands in for it.
    [[nodiscard]] bool UsesThumbnail(int map) const {
        const WorldEntry& entry = m_state.Entries[map];
        return !entry.Small.IsEmpty() && (ChooseLevel(map) > 0 || !entry.Map);
    }

    [[nodiscard]] ThumbnailPlace PlaceThumbnail(int map) const {
        return {m_state.Maps[map].Origin, m_viewCentre, 1 / m_scale / 64};
    }

    void DrawWholeMap(int map, MapRole role, const ZoomForecast& forecast) {
        TileMap& tiles = *m_state.Entries[map].Map;
        tiles.GetSettings().CacheBytes = m_state.Settings.MemoryBytes / 2 / m_state.Drawn.size();
        MapDrawOptions options = m_options.Maps;
        options.RepeatBeyondMap = false;
        const auto saved = m_canvas.Save();
        m_canvas.Transform(Matrix3x3::Translation(m_state.Maps[map].Origin));
        DrawMap(tiles, m_canvas, options, role, forecast);
        m_state.Remeasure(map);
    }

    WorldState& m_state;
    Canvas& m_canvas;
    const WorldDrawOptions& m_options;
    double m_scale;  ///< Pixels to a world unit.
    Rect m_view;
    std::optional<Vector2D> m_viewCentre;  ///< If parallax counts.
    int m_thumbnailLevel = 0;
    double m_comingZoom = 1;
};

}  // namespace

bool TileWorld::Draw(Canvas& canvas, const WorldDrawOptions& options) {
    WorldState& state = *m_state;
    ++state.Draws;
    state.CollectReadings();
    const auto isolated = canvas.Isolate();
    canvas.TransformUpright();
    const bool isComplete = WorldPainter(state, canvas, options).Draw();
    state.Trim();
    state.QueueWanted();
    return isComplete;
}

}  // namespace rostrum
