// A map from GeoJSON: world-map [FILE]. Point at a country to pick it. Drag, right-drag and turn the wheel to move.
#include <iostream>

#include "support/GeoJson.h"
using namespace rostrum;

int main(int argc, char** argv) try {
    Window window("World map", argc, argv, {.Background = Color::FromHex(0xe4eef5)});
    const std::vector<std::string>& files = window.GetOperands();
    const std::vector<GeoFeature> countries =
        ReadGeoJson(files.empty() ? FindAssets("world-map/countries-110m.geojson").string() : files[0]);

    // Make paths and labels once. Kept paths are simplified for each zoom, and cost only what is in view.
    const Font font;
    std::vector<Path> shapes;
    std::vector<Paint> paints;
    std::vector<Label> labels;
    Rect bounds = Rect::Empty();
    for (const GeoFeature& country : countries) {
        shapes.push_back(country.Shape);
        const auto index = static_cast<double>(paints.size());
        paints.emplace_back(
            Color::FromHsv(137.5 * index, 0.25 + 0.1 * std::fmod(index, 3), 0.76 + 0.06 * std::fmod(index, 4)));
        labels.emplace_back(font, country.Name,
                            TextStyle{.Size = 12, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle});
        bounds = bounds.Including(country.Shape.GetBounds());
    }
    const Tiling land(shapes);  // so that no sea shows between neighbours

    Camera2D camera;
    camera.Fit(bounds, window.GetViewport());
    CameraController controller;
    while (auto frame = window.NextFrame()) {
        const Viewport viewport = frame->GetViewport();
        controller.Update(camera, frame->GetInput(), viewport, frame->DeltaSeconds);
        const Vector2D pointer = frame->GetInput().GetWorldPointer(camera, viewport);
        const auto picked = std::ranges::find_if(
            countries, [&](const GeoFeature& country) { return country.Shape.Contains(pointer, FillRule::EvenOdd); });

        Canvas& canvas = frame->GetCanvas();
        canvas.SetCamera(camera);
        canvas.FillTiling(land, paints);
        if (picked != countries.end())
            canvas.StrokePath(picked->Shape, {.Width = 2.5, .Unit = StrokeUnit::Screen, .Join = LineJoin::Round},
                              colors::Red);

        // Labels go on the screen, so they stay level and the same size. Each appears once its country has room for it.
        canvas.SetScreenSpace();
        for (std::size_t i = 0; i < countries.size(); ++i) {
            const Rect& place = countries[i].LargestPart;
            if (place.GetSize().X * camera.GetZoomRatio() > 1.4 * labels[i].GetSize().X)
                labels[i].Draw(canvas, camera.WorldToScreen(place.GetCentre(), viewport), colors::Slate);
        }
        if (picked != countries.end()) font.Draw(canvas, picked->Name, {16, 12}, colors::Slate, {.Size = 24});
        if (!controller.IsMoving()) window.WaitForInput();
    }
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
