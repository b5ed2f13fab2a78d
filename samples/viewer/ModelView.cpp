#include "ModelView.h"

#include <fmt/format.h>
#include <rostrum/input/Camera3DControllers.h>
#include <rostrum/mesh/ObjFile.h>

#include "Facts.h"

namespace rostrum::viewer {

void ModelView::Load(const ReadOptions& options) { m_mesh = ReadObj(m_file, options); }

std::string ModelView::Describe() const {
    const Vector3D size = m_mesh.GetBounds().GetSize();
    return fmt::format("model, {:g} x {:g} x {:g} units\ntriangles: {}\nmaterials: {}\n", size.X, size.Y, size.Z,
                       m_mesh.GetTriangleCount(), m_mesh.GetParts().size());
}

Facts ModelView::GetFacts() const {
    const Vector3D size = m_mesh.GetBounds().GetSize();
    return {{"type", "model"},
            {"size", Facts::array({ToFacts(size.X), ToFacts(size.Y), ToFacts(size.Z)})},
            {"triangles", m_mesh.GetTriangleCount()},
            {"materials", m_mesh.GetParts().size()}};
}

void ModelView::TakeOver(View& older) {
    const auto& model = dynamic_cast<ModelView&>(older);
    m_camera = model.m_camera;
    m_wireframe = model.m_wireframe;
}

void ModelView::Aim(const Framing& framing, const Viewport& viewport) {
    // Yaw 90 faces its front. Without --rotate, a view from the corner shows more of its shape.
    m_camera.SetAngles(90 + framing.Rotation.value_or(35), -20);
    m_camera.SetProjection({.FieldOfView = 35});
    Fit(viewport);
    if (framing.At) m_camera.SetTarget({framing.At->X, framing.At->Y, m_camera.GetTarget().Z});
    m_camera.SetDistance(m_camera.GetDistance() / framing.Zoom.value_or(1));
}

void ModelView::Steer(const Input& input, const Viewport& viewport, double deltaSeconds) {
    constexpr OrbitController controller;
    controller.Update(m_camera, input, viewport, deltaSeconds);
    const Input plain = input.WithoutShortcuts();
    // Q and E turn a map, so they turn a model too.
    const double turn = controller.TurnSpeed * deltaSeconds * plain.GetAxis(Key::Q, Key::E);
    if (turn != 0) m_camera.SetAngles(m_camera.GetYaw() - turn, m_camera.GetPitch());

    if (plain.WasPressed('x')) m_wireframe = !m_wireframe;
    if (plain.WasPressed('p')) {
        Projection projection = m_camera.GetProjection();
        projection.Height = projection.GetHeightAt(m_camera.GetDistance());  // so that the model keeps its size
        const bool perspective = projection.Kind == ProjectionKind::Perspective;
        projection.Kind = perspective ? ProjectionKind::Orthographic : ProjectionKind::Perspective;
        m_camera.SetProjection(projection);
    }
}

std::string ModelView::DescribeCamera(Vector2D /*pointer*/, const Viewport& /*viewport*/) const {
    return fmt::format("yaw {:.1f}°    pitch {:.1f}°    distance {:.3g}", m_camera.GetYaw(), m_camera.GetPitch(),
                       m_camera.GetDistance());
}

std::span<const Control> ModelView::GetControls() const {
    static constexpr Control controls[] = {{"Drag, WASD, arrows", "Orbit"},
                                           {"Right-drag", "Pan"},
                                           {"Wheel, +, −", "Zoom"},
                                           {"P", "Perspective or orthographic"},
                                           {"X", "Wireframe"}};
    return controls;
}

void ModelView::Draw(Canvas& canvas, const DrawStyle& style, double /*seconds*/) {
    m_batch.Clear();
    // The light comes from over the viewer's left shoulder, so no side is ever left in the dark.
    m_batch.SetLight({.Direction = m_camera.GetLook() + 0.45 * m_camera.GetRight() - 0.6 * m_camera.GetUp()});
    // People's models are often open or wound both ways.
    m_batch.Add(m_mesh, {},
                {.Sampling = style.Sampling.value_or(Filter::Linear), .TwoSided = true, .Wireframe = m_wireframe});
    m_batch.Draw(canvas, m_camera);
}

}  // namespace rostrum::viewer
