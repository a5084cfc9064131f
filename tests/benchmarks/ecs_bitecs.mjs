// The jobs of ecs_cases.py for bitECS, as its README writes them, on 64-bit floats.
// Takes the entity counts as arguments, and prints rows of [case, count, microseconds] as JSON.
import {
  addComponent, addEntity, createWorld, query, removeComponent, removeEntity,
} from "bitecs";

const DT = 1 / 60, CHURN = 0.02, ARCHETYPES = 26;
const ROUNDS = 60, SAMPLE_MICROSECONDS = 1000;

const floats = () => new Float64Array(1e5);
const Position = { x: floats(), y: floats() }, Velocity = { x: floats(), y: floats() };
const Health = { hull: floats() }, Burning = { heat: floats() };

function spawn(world, count) {
  const entities = [];
  for (let made = 0; made < count; made++) {
    const entity = addEntity(world);
    addComponent(world, entity, Position);
    addComponent(world, entity, Velocity);
    addComponent(world, entity, Health);
    Position.x[entity] = Position.y[entity] = 0;
    Velocity.x[entity] = 1;
    Velocity.y[entity] = 2;
    Health.hull[entity] = 9;
    entities.push(entity);
  }
  return entities;
}

function despawn(world, entities) {
  for (const entity of entities) removeEntity(world, entity);
}

function move(world) {
  for (const entity of query(world, [Position, Velocity])) {
    Position.x[entity] += Velocity.x[entity] * DT;
    Position.y[entity] += Velocity.y[entity] * DT;
  }
}

const CASES = {
  move: (world) => () => move(world),
  "move, 26 archetypes"(world, population) {
    const tags = Array.from({ length: ARCHETYPES }, () => ({}));
    population.forEach((entity, n) => addComponent(world, entity, tags[n % ARCHETYPES]));
    return () => move(world);
  },
  "move with 2% churn"(world, population) {
    const few = Math.floor(population.length * CHURN);
    let start = 0;
    return () => {
      despawn(world, population.slice(start, start + few));
      spawn(world, few).forEach((entity, n) => (population[start + n] = entity));
      start = (start + few) % population.length;
      move(world);
    };
  },
  "spawn, destroy"(world, population) {
    despawn(world, population);
    return () => despawn(world, spawn(world, population.length));
  },
  "add, remove": (world, population) => () => {
    for (const entity of population) {
      addComponent(world, entity, Burning);
      Burning.heat[entity] = 1;
    }
    for (const entity of population) removeComponent(world, entity, Burning);
  },
  "read by id"(world, population) {
    const hulls = new Float64Array(population.length);
    return () => {
      for (let n = 0; n < population.length; n++) hulls[n] = Health.hull[population[n]];
    };
  },
};

// Wall time: the process's processor time would count the compiler's and collector's threads.
// So samples are short and many, and some escape a busy machine's interruptions.
function sample(job, calls) {
  const start = performance.now();
  for (let call = 0; call < calls; call++) job();
  return (performance.now() - start) * 1000;
}

function microseconds(prepare, count) {
  const world = createWorld(), population = spawn(world, count);
  move(world);
  if (Position.x[population.at(-1)] !== DT) throw new Error("bitECS does not move");
  const job = prepare(world, population);
  let calls = 1, best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    let taken;
    while ((taken = sample(job, calls)) < SAMPLE_MICROSECONDS) calls *= 2;
    best = Math.min(best, taken / calls);
  }
  return best;
}

const counts = process.argv.slice(2).map(Number);
const rows = Object.entries(CASES).flatMap(([name, prepare]) =>
  counts.map((count) => [name, count, microseconds(prepare, count)]),
);
console.log(JSON.stringify({ versions: `Node ${process.versions.node}`, rows }));
