// Every public header of the engine.
#pragma once

#include <rostrum/camera/Camera2D.h>
#include <rostrum/camera/Viewport.h>
#include <rostrum/core/Error.h>
#include <rostrum/geometry/Path.h>
#include <rostrum/geometry/Stroke.h>
#include <rostrum/geometry/Tiling.h>
#include <rostrum/image/BlendMode.h>
#include <rostrum/image/Color.h>
#include <rostrum/image/Image.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/image/Texture.h>
#include <rostrum/input/Button.h>
#include <rostrum/input/CameraController.h>
#include <rostrum/input/Input.h>
#include <rostrum/input/InputScript.h>
#include <rostrum/platform/Frame.h>
#include <rostrum/platform/Window.h>
#include <rostrum/render/Canvas.h>
#include <rostrum/render/Paint.h>
#include <rostrum/render/Renderer.h>
#include <rostrum/text/Font.h>
#include <rostrum/text/Label.h>
#include <rostrum/text/TextStyle.h>
