import type { GraphConstraint, Knowledge, Propagator } from "../vocabulary.js";
import { ConnectedPropagator } from "./connected.js";
import { RegionRoomPropagator } from "./regions/room.js";
import { RegionSizesPropagator } from "./regions/sizes.js";
import { SingleLoopPropagator } from "./single-loop.js";
import { WallsPropagator } from "./walls.js";

export function propagatorFor(constraint: GraphConstraint, knowledge: Knowledge): Propagator {
  switch (constraint.kind) {
    case "singleLoop":
      return new SingleLoopPropagator(constraint, knowledge);
    case "regionSizes":
      return new RegionSizesPropagator(constraint, knowledge);
    case "regionRoom":
      return new RegionRoomPropagator(constraint, knowledge);
    case "connected":
      return constraint.scatteredOn
        ? new WallsPropagator(constraint, constraint.scatteredOn, knowledge)
        : new ConnectedPropagator(constraint, knowledge);
  }
}
