// Some blocks on a chequered floor, seen from above and through a perspective camera.
#include <rostrum/math/Basis.h>

#include "programs/Programs.h"

namespace rostrum::lessons {
namespace {

struct Facet {
    std::array<Vector3D, 4> Corners;
    Color Tint;
};

/// Seen from above, with +Z up the map.
Vector2D OnMap(Vector3D point) { return {point.X, point.Z}; }

Facet MakeFacet(Vector3D corner, Vector3D side, Vector3D otherSide, Color color) {
    return {{corner, corner + side, corner + side + otherSide, corner + otherSide}, color};
}

std::vector<Facet> MakeFloor() {
    std::vector<Facet> tiles;
    for (int x = -6; x < 6; ++x)
        for (int z = -6; z < 6; ++z)
            tiles.push_back(
                MakeFacet({x, 0, z}, {1, 0, 0}, {0, 0, 1}, (x + z) % 2 == 0 ? Color{58, 84, 74} : Color{40, 62, 54}));
    return tiles;
}

/// Towers of unit cubes. Faces of one size can be sorted by their distance, so this picture needs no depth buffer.
std::vector<Facet> MakeTowers() {
    std::vector<Facet> faces;
    const auto addTower = [&](int x, int z, int height, Color color) {
        for (int y = 0; y < height; ++y)
            for (const int side : {0, 1}) {
                faces.push_back(
                    MakeFacet({x, y, z + side}, {1, 0, 0}, {0, 1, 0}, Mix(color, colors::Black, 0.2 + 0.04 * (y % 2))));
                faces.push_back(MakeFacet({x + side, y, z}, {0, 0, 1}, {0, 1, 0},
                                          Mix(color, colors::Black, 0.45 + 0.04 * (y % 2))));
            }
        faces.push_back(MakeFacet({x, height, z}, {1, 0, 0}, {0, 0, 1}, color));
    };
    addTower(2, -1, 3, colors::Orange);
    addTower(-3, -2, 1, colors::Blue);
    addTower(-3, 3, 2, colors::Purple);
    addTower(1, 3, 1, colors::Teal);
    return faces;
}

/// The part of the world that the picture's width covers, roughly, as a wedge on the map.
void DrawSight(const View& map, Vector2D eye, Vector2D target, double halfWidthPerDepth) {
    const Vector2D ahead = 30 * (target - eye).Normalized(), aside = halfWidthPerDepth * ahead.Perpendicular();
    map.Shape({eye, eye + ahead + aside, eye + ahead - aside}, colors::Yellow.Faded(0.4));
    map.Arrow(eye, target, colors::Yellow);
}

}  // namespace

void programs::Project(Window& window, Yours<decltype(learner::Project)> yours) {
    Lesson lesson(window, answers::Project(), yours,
                  "Drag the eye and its target on the map. Every corner in the picture is one call of the function.");
    constexpr Vector2D pictureSize{400, 400};
    constexpr Vector3D marked{3, 3, -1};
    const std::vector<Facet> floor = MakeFloor();
    std::vector<Facet> towers = MakeTowers();
    Vector2D eyeOnMap{0, -8}, targetOnMap{0, 0};
    double eyeHeight = 7, focalLength = 400;
    while (lesson.NextFrame()) {
        Panel& panel = lesson.GetPanel();
        panel.Slider("eye's height", eyeHeight, 0.5, 12, 0.5);
        panel.Slider("focal length", focalLength, 100, 900, 10);

        const View map = lesson.OpenWorld({{-10, -16}, {10, 9}}, "The world from above");
        map.Handle(eyeOnMap, 0.5, colors::Yellow);
        map.Handle(targetOnMap, 0.5, colors::Red);
        if (targetOnMap == eyeOnMap) targetOnMap.Y += 0.5;  // looking straight down, there is no right
        const Vector3D eye{eyeOnMap.X, eyeHeight, eyeOnMap.Y}, target{targetOnMap.X, 1, targetOnMap.Y};
        const Basis axes = Basis::LookingAlong(target - eye);
        const auto project = [&](Vector3D point) { return lesson.GetFunction()(point, eye, target, focalLength); };
        const auto isInFront = [&](Vector3D point) { return Dot(axes.Look, point - eye) > 0.2; };

        std::ranges::sort(towers, std::greater(),
                          [&](const Facet& face) { return Distance((face.Corners[0] + face.Corners[2]) / 2, eye); });
        const auto drawFacets = [&](const View& view, const auto& place, const auto& isShown) {
            view.GetCanvas().SetAntialiasing(false);  // so that neighbours leave no hairline
            for (const std::span<const Facet> facets : {std::span<const Facet>(floor), std::span<const Facet>(towers)})
                for (const auto& [corners, tint] : facets)
                    if (std::ranges::all_of(corners, isShown))
                        view.GetCanvas().FillPolygon(
                            {place(corners[0]), place(corners[1]), place(corners[2]), place(corners[3])}, tint);
            view.GetCanvas().SetAntialiasing(true);
            if (isShown(marked)) view.Ring(place(marked), colors::White);
        };
        drawFacets(map, OnMap, [](Vector3D) { return true; });
        DrawSight(map, eyeOnMap, targetOnMap, pictureSize.X / 2 / focalLength);
        map.Note(eyeOnMap, "eye", colors::Yellow, {0, -24});
        map.Note(targetOnMap, "target", colors::Red);

        const View picture = lesson.OpenPicture(pictureSize);
        drawFacets(picture, project, isInFront);
        picture.Dot(project(target), colors::Red);

        const Vector3D inView = axes.ToLocal(marked - eye);
        panel.Heading("The camera");
        panel.Show("eye", eye, colors::Yellow);
        panel.Show("right", axes.Right, colors::Red);
        panel.Show("up", axes.Up, colors::Green);
        panel.Show("look", axes.Look, colors::Blue);
        panel.Heading("The ringed corner, (3, 3, −1)");
        panel.Show("point − eye", marked - eye);
        panel.Show("x, y, depth", inView);
        panel.Show("zoom = focal length / depth", focalLength / inView.Z);
        panel.Show("in the picture", project(marked));
    }
}

}  // namespace rostrum::lessons
