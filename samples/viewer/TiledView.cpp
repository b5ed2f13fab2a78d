#include "TiledView.h"

#include <ranges>

#include "Facts.h"
#include "MapGuides.h"
#include "Text.h"

namespace rostrum::viewer {
namespace {

void MarkHit(const PlacedMap& placed, const MapHit& hit, std::optional<Vector2D> viewCentre, Path& outMarks) {
    const TileMap& map = *placed.Map;
    const Vector2D shift = placed.Origin + (viewCentre ? map.GetParallaxShift(hit.Layer, *viewCentre) : Vector2D{});
    if (hit.Object != nullptr) outMarks.AddPath(map.GetOutline(*hit.Object), Matrix3x3::Translation(shift));
    if (!hit.Place) return;
    const Vector2D offset = SumLayerOffsets(map, hit.Layer);
    outMarks.AddPath(Path().AddPolygon(OutlineCell(map.GetGrid(), *hit.Place)), Matrix3x3::Translation(shift + offset));
}

}  // namespace

Facts TiledView::Inspect(Vector2D point, const MapPickOptions& options, Path& outMarks) const {
    Facts facts;
    facts["point"] = ToFacts(point);
    facts["maps"] = Facts::array();
    const std::vector<PlacedMap> maps = ListMaps(Rect{point, point}.Grown(options.Tolerance), true);
    for (const PlacedMap& placed : std::views::reverse(maps)) {
        Facts found;
        found["name"] = ToText(placed.File.stem());
        found["file"] = ToText(placed.File);
        if (!placed.Map) {
            found["fault"] = placed.Failure;
            facts["maps"].push_back(std::move(found));
            continue;
        }
        const TileMap& map = *placed.Map;
        MapPickOptions own = options;
        if (own.ViewCentre) *own.ViewCentre -= placed.Origin;
        const std::vector<MapHit> hits = map.Pick(point - placed.Origin, own);
        const Cell cell = map.WorldToCell(point - placed.Origin);
        if (hits.empty() && !map.GetGrid().Contains(cell)) continue;

        found["class"] = map.GetSettings().Class;
        found["cell"] = Facts::array({cell.X, cell.Y});
        found["layers"] = Facts::array();
        for (const MapHit& hit : hits) {
            found["layers"].push_back(GetHitFacts(map, placed.Origin, hit));
            MarkHit(placed, hit, own.ViewCentre, outMarks);
        }
        found["properties"] = ToFacts(map.GetSettings().Custom);
        facts["maps"].push_back(std::move(found));
    }
    return facts;
}

std::vector<Landmark> TiledView::Search(std::string_view text, std::size_t most) const {
    const std::string wanted = ToLowerCase(text);
    std::array<std::vector<Landmark>, 4> ranks;
    if (wanted.empty()) return {};
    VisitLandmarks([&](std::string_view name, std::string_view where, const Rect& bounds) {
        const std::size_t at = ToLowerCase(name).find(wanted);
        if (at == std::string::npos || bounds.IsEmpty()) return;
        std::vector<Landmark>& rank = ranks[name == text ? 0 : name.size() == wanted.size() ? 1 : at == 0 ? 2 : 3];
        if (rank.size() < most) rank.push_back({std::string(name), std::string(where), bounds});
    });
    std::vector<Landmark> found;
    for (std::vector<Landmark>& rank : ranks)
        for (Landmark& landmark : rank)
            if (found.size() < most) found.push_back(std::move(landmark));
    return found;
}

Camera2D TiledView::LookAt(const Landmark& landmark, const Viewport& viewport) const {
    constexpr double surroundings = 96;  // in world units: a few cells of most maps
    const Vector2D size = landmark.Bounds.GetSize();
    const double longest = std::max(size.X, size.Y);
    Camera2D camera = GetCamera();
    camera.Fit(landmark.Bounds.Grown(landmark.Where.empty() ? longest / 20 : longest / 2 + surroundings), viewport);
    return camera;
}

void TiledView::TakeOver(View& older) {
    FlatView::TakeOver(older);
    if (const Layers* layers = older.GetLayers()) m_layers.TakeChoices(*layers);
}

void TiledView::Draw(Canvas& canvas, const DrawStyle& style, double seconds) {
    canvas.SetCamera(GetCamera());
    DrawMaps(canvas, style,
             {.Sampling = style.Sampling.value_or(Filter::Sharp),
              .Seconds = seconds,
              .Parallax = style.Parallax,
              .Shapes = style.Shapes,
              .Text = style.Text});
    if (!style.Grid && !style.Collisions && !style.Names) return;

    const std::vector<PlacedMap> maps = ListMaps(canvas.GetVisibleBounds(), false);
    const auto drawOnEach = [&](bool isWanted, const auto& draw) {
        for (const PlacedMap& placed : maps)
            if (isWanted && placed.Map) draw(MapGuides(canvas, *placed.Map, placed.Origin, style.Parallax));
    };
    drawOnEach(style.Grid, [](const MapGuides& guides) { guides.DrawGrid(); });
    drawOnEach(style.Collisions, [](const MapGuides& guides) { guides.DrawCollisions(); });
    NameTags tags(canvas, m_font);
    if (style.Names) DrawMapNames(tags, canvas.GetVisibleBounds());
    drawOnEach(style.Names, [&](const MapGuides& guides) { guides.DrawNames(tags); });
}

}  // namespace rostrum::viewer
