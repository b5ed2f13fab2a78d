#pragma once

#include <rostrum/camera/CameraTravel.h>
#include <rostrum/input/CameraController.h>

#include "View.h"

namespace rostrum::viewer {

/// What every view of flat artwork shares: a Camera2D and the controls that move it.
class FlatView : public View {
public:
    void TakeOver(View& older) override;
    [[nodiscard]] Viewport ChooseSize(const Framing& framing) const override;
    void Aim(const Framing& framing, const Viewport& viewport) override;
    void Fit(const Viewport& viewport) override;
    void Steer(const Input& input, const Viewport& viewport, double deltaSeconds) override;
    [[nodiscard]] bool IsCoasting() const override { return m_controller.IsMoving() || m_travel.IsTravelling(); }
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] std::span<const Control> GetControls() const override;

    [[nodiscard]] const Camera2D& GetCamera() const { return m_camera; }
    void SetCamera(const Camera2D& camera);
    /// Steer carries it out, unless the user takes over.
    void FlyTo(const Camera2D& goal, const Viewport& viewport);

protected:
    /// The world box of the whole artwork.
    [[nodiscard]] virtual Rect GetBounds() const = 0;
    /// What Fit brings into view, if that is less.
    [[nodiscard]] virtual Rect GetFrame() const { return GetBounds(); }
    /// The line of `rostrum info` that gives the bounds.
    [[nodiscard]] std::string DescribeBounds() const;

private:
    void StopMoving();

    Camera2D m_camera;
    CameraController m_controller;
    CameraTravel m_travel;
};

}  // namespace rostrum::viewer
