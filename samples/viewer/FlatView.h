#pragma once

#include <rostrum/input/CameraController.h>

#include "View.h"

namespace rostrum::viewer {

/// What every view of flat artwork shares: a Camera2D and the controls that move it.
class FlatView : public View {
public:
    [[nodiscard]] Viewport ChooseSize(const Framing& framing) const override;
    void Aim(const Framing& framing, const Viewport& viewport) override;
    void Fit(const Viewport& viewport) override;
    void Steer(const Input& input, const Viewport& viewport, double deltaSeconds) override;
    [[nodiscard]] bool IsCoasting() const override { return m_controller.IsMoving(); }
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] std::span<const Control> GetControls() const override;

protected:
    /// The world box of the whole artwork.
    [[nodiscard]] virtual Rect GetBounds() const = 0;
    [[nodiscard]] const Camera2D& GetCamera() const { return m_camera; }

private:
    Camera2D m_camera;
    CameraController m_controller;
};

}  // namespace rostrum::viewer
