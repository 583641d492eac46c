import { listen } from "./events.js";
import { showEffects } from "./feedback/effects.js";
import { connectHost } from "./feedback/hooks.js";
import { connectSpeaker } from "./feedback/speaker.js";
import { speak } from "./feedback/voice.js";
import { startGame } from "./navigation.js";
import { trackInputDevice } from "./screens/screen.js";

listen(showEffects);
listen(speak);
connectSpeaker();
connectHost();
trackInputDevice();
startGame();
