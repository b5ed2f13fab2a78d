#pragma once

#include <rostrum/input/FixedStep.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/scene/GameObject.h>
#include <rostrum/scene/Layers.h>
#include <rostrum/scene/Movement.h>

#include <memory>
#include <vector>

namespace rostrum {

class Camera;

/// GameObjects, and the cameras that look at them. An object that rests out of view, with no script, costs nothing in
/// a frame. Use a scene from one thread at a time.
class Scene {
public:
    Scene();
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// A new object with no parent and no components. Throws an Error for a layer that is not from 0 to 63.
    GameObject Create(Vector2D position = {}, int layer = 0);
    [[nodiscard]] std::size_t GetObjectCount() const;

    /// Runs the scripts, and then moves the cameras. A time that is not a positive, finite number counts as 0.
    void Update(const Input& input, double deltaSeconds);
    /// The same for each step that is due. Draw then shows objects part of the way through the last, by the clock's
    /// blend, so that motion is smooth at any frame rate.
    void Update(FixedStep& clock);
    /// The sum of all the updates' times.
    [[nodiscard]] double GetSeconds() const;

    /// Draws what each Camera component sees. A scene with no active camera is seen through the canvas's own.
    /// It stays inside the canvas's viewport, clips and group, is one picture for the blend mode, and leaves the
    /// canvas's state as it was, even if a component throws.
    void Draw(Canvas& canvas);
    /// Draws some 2D layers through the canvas's own camera, viewport and clips.
    void DrawLayers(Canvas& canvas, LayerMask layers);

    /// The topmost active camera whose viewport holds a screen pixel, or null.
    [[nodiscard]] Camera* FindCameraAt(Vector2D pixel) const;
    /// The topmost object at a world point, as `camera` sees the layers; not valid if there is none.
    [[nodiscard]] GameObject Pick(Vector2D point, const Camera2D& camera = {}, LayerMask layers = AllLayers) const;
    /// The object whose mesh `ray` meets first; not valid if there is none.
    [[nodiscard]] GameObject Pick(const Ray& ray, LayerMask layers = AllLayers) const;
    /// The objects whose world boxes touch `area`, in no particular order.
    [[nodiscard]] std::vector<GameObject> FindIn(const Rect& area, LayerMask layers = AllLayers) const;

    /// Sweeps a box through the colliders and tile colliders on `layers`, sliding along what it meets. It passes
    /// through nothing at any speed. A box that starts inside something is first pushed out, if there is a short way.
    [[nodiscard]] MoveResult Move(const Rect& box, Vector2D motion, LayerMask layers = AllLayers,
                                  const MoveOptions& options = {}) const;
    /// What the line from `from` to `to` meets first, passing over `ignored` and its descendants. If it starts inside
    /// something, that is hit at once.
    [[nodiscard]] std::optional<Hit> CastRay(Vector2D from, Vector2D to, LayerMask layers = AllLayers,
                                             GameObject ignored = {}) const;

    /// Both throw an Error for a layer that is not from 0 to 63.
    void SetLayerOptions(int layer, const LayerOptions& options);
    [[nodiscard]] const LayerOptions& GetLayerOptions(int layer) const;

    /// What cameras lay their viewports out on. Draw sets it to the canvas's viewport, so you need to only if you pick
    /// before that. It follows the canvas that the scene keeps being drawn on: a draw off screen leaves it alone.
    Viewport Screen;
    /// What meshes are lit by.
    DirectionalLight Light;
    /// Draws the outline of every collider.
    bool ShowColliders = false;

private:
    void RunStep(const Input& input, double deltaSeconds, bool blended);

    std::unique_ptr<SceneState> m_state;
};

}  // namespace rostrum
