#include "Tour.h"

#include <rostrum/tilemap/TileWorld.h>

#include "Text.h"
#include "TiledView.h"

namespace rostrum::viewer {
namespace {

FlatView& AsFlat(View& view) {
    auto* flat = dynamic_cast<FlatView*>(&view);
    if (flat == nullptr)
        throw Error("--view goes with a map, a world or an image; for a model give --rotate and --zoom");
    return *flat;
}

Landmark FindLandmark(View& view, const std::string& name) {
    const auto* maps = dynamic_cast<TiledView*>(&view);
    if (maps == nullptr) throw Error(fmt::format("--view is \"{}\"; only maps have names, so give X,Y", name));
    if (TileWorld* world = view.GetWorld(); world != nullptr && !world->FindMap(name)) world->Survey();
    const std::vector<Landmark> found = maps->Search(name, 1);
    if (!found.empty() && ToLowerCase(found[0].Name) == ToLowerCase(name)) return found[0];
    throw Error(fmt::format("--view is \"{}\"; no object or map has that name{}", name,
                            found.empty() ? "" : fmt::format(", but there is \"{:.80}\"", found[0].Name)));
}

/// Moves the camera on to `stop`. What that leaves out is taken from the options, or else stays as it is.
void AimAt(FlatView& view, const Stop& stop, const Framing& framing, const Viewport& viewport) {
    if (stop.Name == "fit") return view.Fit(viewport);
    Camera2D camera = view.GetCamera();
    if (stop.Name.empty()) {
        camera.SetPosition(*stop.Place.At);
    } else {
        const Landmark landmark = FindLandmark(view, stop.Name);
        camera = static_cast<TiledView&>(view).LookAt(landmark, viewport);
    }
    camera.SetZoom(stop.Place.Zoom.value_or(framing.Zoom.value_or(camera.GetZoomRatio())));
    camera.SetRotation(stop.Place.Rotation.value_or(framing.Rotation.value_or(camera.GetRotation())));
    view.SetCamera(camera);
}

}  // namespace

void AimAtStart(View& view, const Options& options, const Viewport& viewport, bool mayWait) {
    Framing framing = options.Camera;
    if (options.Action == Command::View || !options.Stops.empty()) framing.Size = viewport;

    // A world's own sizes may be stale. Those of a small one are worth checking, if all of it will be in view.
    constexpr std::size_t smallWorld = 256;
    const bool startsFitted = options.Stops.empty() ? !framing.Zoom : options.Stops[0].Name == "fit";
    if (TileWorld* world = view.GetWorld(); mayWait && startsFitted && world != nullptr)
        if (world->GetMaps().size() <= smallWorld) world->Survey();

    view.Aim(framing, viewport);
    if (!options.Stops.empty()) AimAt(AsFlat(view), options.Stops[0], framing, viewport);
}

Tour::Tour(View& view, const Options& options, const Viewport& viewport) : m_view(view), m_viewport(viewport) {
    AimAtStart(view, options, viewport, true);
    for (const Stop& stop : options.Stops) {
        if (!m_stops.empty()) AimAt(AsFlat(view), stop, options.Camera, viewport);
        m_stops.push_back(AsFlat(view).GetCamera());
    }
}

void Tour::Aim(int frame, int frameCount) const {
    if (m_stops.size() < 2) return;
    const int steps = m_stops.front() == m_stops.back() ? frameCount : std::max(frameCount - 1, 1);
    const double legsFlown = static_cast<double>(m_stops.size() - 1) * frame / steps;
    const std::size_t leg = std::min(static_cast<std::size_t>(legsFlown), m_stops.size() - 2);
    Camera2D camera = m_stops[leg];
    CameraTravel travel;
    travel.FlyTo(m_stops[leg + 1], m_viewport, 1);
    travel.Update(camera, legsFlown - static_cast<double>(leg));
    AsFlat(m_view).SetCamera(camera);
}

}  // namespace rostrum::viewer
