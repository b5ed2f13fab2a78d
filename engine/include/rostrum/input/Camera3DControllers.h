// The controls of the three 3D cameras. Each is only its settings: call Update once a frame.
// The mouse looks while the pointer is captured, and otherwise while the left button drags.
// A finger looks too, and a second finger walks forward.
// While the program's interface has the keyboard or the mouse, pass input.WithoutKeyboard() or WithoutMouse().
#pragma once

#include <rostrum/camera/FirstPersonCamera.h>
#include <rostrum/camera/FreeCamera.h>
#include <rostrum/camera/OrbitCamera.h>
#include <rostrum/input/Input.h>

namespace rostrum {

/// WASD or the left stick moves. The mouse, the arrows or the right stick turn it the way they are moved.
/// The camera holds the speed and the mouse's sensitivity.
struct FirstPersonController {
    double TurnSpeed = 90;     ///< Degrees a second, for the arrows and the stick.
    bool KeepsHeight = false;  ///< Goes along the ground, instead of the way that it looks.

    void Update(FirstPersonCamera& camera, const Input& input, double deltaSeconds) const;
};

/// WASD or the left stick walks and strafes. The mouse, the arrows or the right stick turn it the way they are moved.
/// In the air, R and F (or the triggers) rise and fall, and Q and E (or the shoulder buttons) bank left and right.
struct FreeCameraController {
    double Speed = 6;          ///< World units a second.
    double TurnSpeed = 90;     ///< Degrees a second.
    double Sensitivity = 0.1;  ///< Degrees for each count of the mouse.

    void Update(FreeCamera& camera, const Input& input, double deltaSeconds) const;
};

/// A drag, WASD, the arrows or the left stick turn the model the way they are moved. A drag with the right or middle
/// button slides it. The wheel, + and -, or the triggers go nearer and farther. Two fingers slide it and pinch.
struct OrbitController {
    double TurnPerPixel = 0.4;  ///< Degrees.
    double TurnSpeed = 90;      ///< Degrees a second.
    double WheelFactor = 1.2;   ///< How much nearer one notch goes.
    double ZoomSpeed = 1.5;     ///< Halvings of the distance a second.

    /// The wheel, and drags that start outside `viewport`, are left to other controllers.
    void Update(OrbitCamera& camera, const Input& input, const Viewport& viewport, double deltaSeconds) const;
};

}  // namespace rostrum
