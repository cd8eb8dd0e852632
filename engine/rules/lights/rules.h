#pragma once

#include "engine/rules/context.h"
#include "schemas/lights_api.h"

namespace baize::lights {

Outcome<Settings> save_broker(Context& at, const SaveBroker& command);
Outcome<LampView> wire_lamp(Context& at, const WireLamp& command);
Outcome<LampView> remove_lamp(Context& at, const RemoveLamp& command);
Outcome<LampView> light_lamp(Context& at, const LightLamp& command);
Outcome<LampView> put_out_lamp(Context& at, const PutOutLamp& command);

}  // namespace baize::lights
