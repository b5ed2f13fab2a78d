#include <rostrum/scene/Scene.h>

#include <algorithm>

#include "camera/TimeStep.h"
#include "core/Fail.h"
#include "scene/SceneState.h"

namespace rostrum {
namespace {

/// A scene is updating for as long as this lasts, even if a script throws.
class UpdateScope {
public:
    UpdateScope(SceneState& state, bool blended) : m_state(state) {
        if (state.Updating || state.Drawing || state.Blender.IsApplied())
            Fail("Scene::Update: called while the scene is updating or drawing; call it from your own loop");
        state.Updating = true;
        state.Blender.BeginStep(blended);
        state.Screens.NoteUpdate();
    }
    ~UpdateScope() {
        m_state.Blender.EndStep();
        m_state.Updating = false;
        m_state.Sweep();
    }
    UpdateScope(const UpdateScope&) = delete;
    UpdateScope& operator=(const UpdateScope&) = delete;

private:
    SceneState& m_state;
};

/// The same for drawing, which a script may ask for in the middle of an update.
class DrawScope {
public:
    explicit DrawScope(SceneState& state) : m_state(state) {
        if (state.Drawing || state.Blender.IsApplied())
            Fail("Scene::Draw: called while the scene is drawing or picking; call it from your own loop");
        state.Blender.PrepareToDraw();
        m_asDrawn.emplace(state.Blender);
        state.Drawing = true;
    }
    ~DrawScope() {
        m_asDrawn.reset();
        m_state.Drawing = false;
        if (!m_state.Updating) m_state.Sweep();
    }
    DrawScope(const DrawScope&) = delete;
    DrawScope& operator=(const DrawScope&) = delete;

private:
    SceneState& m_state;
    std::optional<StepBlender::AsDrawn> m_asDrawn;
};

/// Makes a canvas's viewport the scene's screen: for good, or if the canvas is off screen, for as long as this lasts.
class ScreenScope {
public:
    ScreenScope(SceneState& state, const Canvas& canvas) : m_screen(state.Owner.Screen) {
        m_afterwards = state.Screens.NoteDraw(canvas, m_screen) ? canvas.GetViewport() : m_screen;
        m_screen = canvas.GetViewport();
    }
    ~ScreenScope() { m_screen = m_afterwards; }
    ScreenScope(const ScreenScope&) = delete;
    ScreenScope& operator=(const ScreenScope&) = delete;

private:
    Viewport& m_screen;
    Viewport m_afterwards;
};

void ListCameras(SceneState& state) {
    std::vector<const Camera*>& ordered = state.CamerasInOrder;
    ordered.clear();
    for (const Camera* camera : state.Cameras)
        if (state.IsRunning(*camera))
            ordered.insert(std::ranges::upper_bound(ordered, camera->Order, {}, &Camera::Order), camera);
}

/// Each world matrix is worked out once, however many cameras look.
void PlaceMeshes(SceneState& state) {
    state.PlacedMeshes.clear();
    for (const MeshRenderer* mesh : state.Meshes) {
        if (!state.IsRunning(*mesh)) continue;
        const GameObject owner = mesh->GetOwner();
        state.PlacedMeshes.push_back({mesh, owner.GetWorldMatrix(), LayerBit(owner.GetLayer())});
    }
}

void DrawThrough(const Camera& camera, SceneState& state, Canvas& canvas) {
    const Viewport viewport = camera.GetViewport();
    if (viewport.Width <= 0 || viewport.Height <= 0) return;
    const auto saved = canvas.Save();
    canvas.SetViewport(viewport);
    canvas.SetScreenSpace();
    if (camera.Effects) canvas.BeginGroup(*camera.Effects);  // it ends with the scope
    if (camera.Background.A > 0) canvas.FillRect(canvas.GetVisibleBounds().Grown(1), camera.Background);
    if (camera.Lens) {
        state.Batch.Clear();  // an earlier draw may have thrown
        for (const auto& [mesh, worldFromModel, layer] : state.PlacedMeshes)
            if ((layer & camera.Layers) != 0) state.Batch.Add(mesh->Model, worldFromModel, mesh->Options);
        state.Batch.SetLight(state.Owner.Light);
        state.Batch.Draw(canvas, camera.GetView3D());
        state.Batch.Clear();
    } else {
        LayerView::DrawThrough(camera, state, canvas);
    }
}

// Bounds, sorting and picking all take +Y to be up, so a canvas that was left in screen space goes back to the world.
void DrawThroughCanvasCamera(SceneState& state, Canvas& canvas, LayerMask layers) {
    const auto saved = canvas.Save();
    if (canvas.IsScreenSpace()) canvas.SetCamera(canvas.GetCamera());
    LayerView(state, canvas.GetCamera(), layers).Draw(canvas);
}

}  // namespace

Scene::Scene() : m_state(std::make_unique<SceneState>(*this)) {}

// Components go first, while the scene is whole, since their destructors may still use it.
Scene::~Scene() { m_state->DestroyAll(); }

GameObject Scene::Create(Vector2D position, int layer) {
    const std::uint8_t checked = CheckLayer(layer);
    m_state->Blender.Reserve();
    const NodeIndex index = m_state->Objects.Create();
    m_state->Objects[index].Local.SetPosition(position);
    m_state->Objects[index].Layer = checked;
    m_state->Blender.NoteJump(index);
    return m_state->GetHandle(index);
}

std::size_t Scene::GetObjectCount() const { return m_state->Objects.GetCount(); }

void Scene::Update(const Input& input, double deltaSeconds) { RunStep(input, deltaSeconds, false); }

void Scene::Update(FixedStep& clock) {
    while (clock.NextStep()) RunStep(clock.GetInput(), clock.GetStepSeconds(), true);
    m_state->Blender.EndFrame(clock.GetBlend());
}

void Scene::RunStep(const Input& input, double deltaSeconds, bool blended) {
    SceneState& state = *m_state;
    const UpdateScope scope(state, blended);
    deltaSeconds = ToUsableStep(deltaSeconds);
    state.Seconds += deltaSeconds;
    for (Camera* camera : state.Cameras) camera->BeginStep();

    // By index and only up to the present count, because scripts add scripts.
    const auto forEachScript = [&state, count = state.Scripts.size()](const auto& call) {
        for (std::size_t i = 0; i < count; ++i)
            if (state.IsRunning(*state.Scripts[i])) call(*state.Scripts[i]);
    };
    forEachScript([](Script& script) {
        if (!std::exchange(script.m_started, true)) script.Start();
    });
    forEachScript([&](Script& script) {
        if (script.m_started) script.Update(input, deltaSeconds);
    });
    forEachScript([&](Script& script) {
        if (script.m_started) script.LateUpdate(input, deltaSeconds);
    });
    for (Camera* camera : state.Cameras) {
        if (state.IsRunning(*camera)) camera->RunBehaviours(deltaSeconds);
        camera->EndStep();
    }
}

double Scene::GetSeconds() const { return m_state->Seconds; }

void Scene::Draw(Canvas& canvas) {
    SceneState& state = *m_state;
    const DrawScope scope(state);
    const ScreenScope screen(state, canvas);
    const auto picture = canvas.Isolate();
    ListCameras(state);
    PlaceMeshes(state);
    if (state.CamerasInOrder.empty()) DrawThroughCanvasCamera(state, canvas, AllLayers);
    for (const Camera* camera : state.CamerasInOrder)
        if (state.IsRunning(*camera)) DrawThrough(*camera, state, canvas);
}

void Scene::DrawLayers(Canvas& canvas, LayerMask layers) {
    const DrawScope scope(*m_state);
    const auto picture = canvas.Isolate();
    DrawThroughCanvasCamera(*m_state, canvas, layers);
}

Camera* Scene::FindCameraAt(Vector2D pixel) const {
    Camera* topmost = nullptr;
    for (Camera* camera : m_state->Cameras)
        if (m_state->IsRunning(*camera) && camera->IsShownAt(pixel) &&
            (topmost == nullptr || camera->Order >= topmost->Order))
            topmost = camera;
    return topmost;
}

GameObject Scene::Pick(Vector2D point, const Camera2D& camera, LayerMask layers) const {
    return LayerView(*m_state, camera, layers).Pick(point);
}

GameObject Scene::Pick(const Ray& ray, LayerMask layers) const {
    GameObject nearest;
    double nearestDistance = MM::Infinity;
    for (const MeshRenderer* mesh : m_state->Meshes) {
        if (!m_state->IsRunning(*mesh) || (LayerBit(mesh->GetOwner().GetLayer()) & layers) == 0) continue;
        if (const auto distance = mesh->GetHitDistance(ray); distance && *distance < nearestDistance) {
            nearestDistance = *distance;
            nearest = mesh->GetOwner();
        }
    }
    return nearest;
}

std::vector<GameObject> Scene::FindIn(const Rect& area, LayerMask layers) const {
    std::vector<GameObject> found;
    for (const auto& [bounds, index] : m_state->FindIn(area))
        if (m_state->IsOn(index, layers)) found.push_back(m_state->GetHandle(index));
    return found;
}

void Scene::SetLayerOptions(int layer, const LayerOptions& options) { m_state->Layers[CheckLayer(layer)] = options; }

const LayerOptions& Scene::GetLayerOptions(int layer) const { return m_state->Layers[CheckLayer(layer)]; }

}  // namespace rostrum
