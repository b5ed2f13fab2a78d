// A program with its own SDL window and loop. Rostrum only turns the events into Input, and draws the pixels.
// Drag, right-drag and turn the wheel to move.
#include <SDL.h>
#include <rostrum/rostrum.h>

#include <iostream>
using namespace rostrum;

void Run(SDL_Window* window, const WindowOptions& options) {
    SdlInput sdlInput;
    Input input;
    Camera2D camera;
    CameraController controller;
    Canvas canvas(Viewport{options.Width, options.Height});
    Renderer renderer(options.Rendering);
    for (int frame = 0; (options.Frames == 0 || frame < options.Frames) && !input.WasPressed(Key::Escape); ++frame) {
        input.ClearEdges();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return;
            sdlInput.Apply(event, input);
        }
        options.Script.Play(frame, input);
        controller.Update(camera, input, canvas.GetScreen(), 1 / 60.0);

        canvas.Clear(colors::Slate);
        canvas.SetCamera(camera);
        for (int i = 0; i < 12; ++i) canvas.FillCircle(200 * Vector2D::FromAngle(30 * i), 15 + 3 * i, colors::Orange);

        const SDL_Surface* surface = SDL_GetWindowSurface(window);
        if (surface == nullptr || surface->format->BytesPerPixel != 4) throw Error("this needs a screen of 32 bits");
        renderer.Render(canvas, {static_cast<Pixel*>(surface->pixels), surface->w, surface->h, surface->pitch});
        SDL_UpdateWindowSurface(window);
        if (options.Frames == 0) SDL_Delay(16);
    }
    if (!options.Screenshot.empty())
        WriteOutputPng(renderer.Render(canvas), options.Screenshot, options.Rendering.Threads);
}

int main(int argc, char** argv) try {
    WindowOptions options;  // only so that this takes the options of the other samples
    bool wantsHelp = false;
    CommandLine line;
    AddWindowOptions(line, options);
    line.AddFlag("--help", "prints this", wantsHelp);
    line.Parse(argc, argv).RejectOptions();
    if (wantsHelp) {
        WriteStandardOutput(line.GetHelp());
        return 0;
    }
    if (options.Frames == 0 && !options.Screenshot.empty()) options.Frames = 1;

    if (options.Frames > 0) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,windows,cocoa");  // else SDL may fall back on one that shows nothing
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw Error("there is no display");
    SDL_Window* window = SDL_CreateWindow("Own window", 64, 64, options.Width, options.Height, 0);
    if (window == nullptr) throw Error(SDL_GetError());
    Run(window, options);
    SDL_Quit();
} catch (const Error& error) {
    std::cerr << "own-window: " << error.what() << '\n';
    return 1;
}
