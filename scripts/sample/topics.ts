export type Trend = 'rising' | 'fading' | 'jittering' | 'peaked' | 'steady';

/** A planted topic. Its phrases are a modifier and a head, such as "ceramic separator". */
export interface Topic {
  name: string;
  domain: string;
  trend: Trend;
  /** When a rising topic starts, a fading one has halved or a peaked one peaks. */
  turn: number | null;
  patentClass: string;
  modifiers: string[];
  heads: string[];
  /** Regular verbs, and what the inventions improve. */
  verbs: string[];
  benefits: string[];
  /** Of a rising topic: the phrases that its core patents introduce, two each. */
  newTerms: string[];
}

type Entry = [name: string, trend: Trend, turn: number | null, patentClass: string, words: string];

/** Modifiers / heads / verbs / benefits / new terms. */
// prettier-ignore
const DOMAINS: Record<string, Entry[]> = {
  batteries: [
    ['lithium-ion cells', 'rising', 1997, 'H01M10/0525',
      `lithium-ion, graphite, cobalt, carbonate, silicon, manganese, phosphate, porous, oxide, carbon /
       anode, cathode, particle, binder, foil, additive, powder, collector / coat, absorb, retain / capacity, cyclability /
       olivine nanocrystal, titanate spinel, graphene scaffold, fluorinated solvent, nanowire forest, prelithiation reservoir`],
    ['solid electrolytes', 'rising', 2007, 'H01M10/0562',
      `ceramic, sulfide, glass, polymer, crystalline, amorphous, inorganic, dense, lanthanum, zirconium /
       electrolyte, separator, interlayer, pellet, laminate, film, sheet, composite / sinter, protect, isolate / conductivity, safety /
       garnet membrane, dendrite barrier, argyrodite slurry, isostatic compaction, halide conductor, lithiophilic seedbed`],
    ['lead-acid cells', 'fading', 2002, 'H01M10/06',
      `lead-acid, antimony, calcium, tubular, sulfuric, tin, rubber, alloy, pasty, polypropylene /
       grid, plate, terminal, strap, container, vent, lug, lid / seal, support, enclose / durability, tightness /`],
    ['charging circuits', 'jittering', null, 'H02J7/00',
      `voltage, inductive, resonant, trickle, bidirectional, mains, flyback, auxiliary, overcharge, ampere /
       charger, converter, rectifier, regulator, inverter, transformer, capacitor, limiter / rectify, energize, regulate / efficiency, ripple /`],
    ['fuel cells', 'peaked', 2011, 'H01M8/10',
      `hydrogen, fuel, methanol, proton, platinum, oxygen, steam, bipolar, catalytic, gas /
       stack, reformer, catalyst, humidifier, manifold, gasket, injector, diffuser / humidify, oxidize, purge / purity, yield /`],
    ['pack cooling', 'steady', null, 'H01M10/613',
      `coolant, thermal, aluminum, liquid, air, heat, serpentine, copper, refrigerant, glycol /
       duct, exchanger, jacket, fin, radiator, pump, pipe, blower / chill, surround, ventilate / dissipation, uniformity /`],
  ],
  imaging: [
    ['digital detectors', 'rising', 1996, 'G01T1/20',
      `flat-panel, cesium, selenium, pixel, photon, iodide, semiconductor, gadolinium, x-ray, cadmium /
       detector, scintillator, photodiode, substrate, readout, transistor, collimator, sensor / detect, convert, capture / sensitivity, resolution /
       avalanche photomultiplier, columnar phosphor, telluride tile, spectral discriminator, perovskite absorber, coincidence counter`],
    ['learned diagnosis', 'rising', 2009, 'G06T7/00',
      `neural, lesion, tumor, anatomical, diagnostic, probabilistic, nodule, organ, semantic, statistical /
       classifier, model, segmentation, annotation, descriptor, predictor, label, dataset / classify, identify, evaluate / accuracy, specificity /
       convolutional autoencoder, saliency heatmap, adversarial synthesizer, radiomic signature, attention backbone, federated learner`],
    ['film radiography', 'fading', 2000, 'G03B42/02',
      `photographic, silver, gelatin, darkroom, radiographic, chemical, dye, daylight, bromide, opaque /
       cassette, emulsion, developer, magazine, roller, fixer, tray, envelope / expose, rinse, transport / sharpness, graininess /`],
    ['patient tables', 'jittering', null, 'A61B6/04',
      `patient, hydraulic, telescopic, cantilever, pivotal, lateral, foam, vertical, pneumatic, mechanical /
       table, gantry, headrest, cradle, actuator, rail, pedestal, cushion / tilt, raise, immobilize / comfort, stiffness /`],
    ['magnetic resonance', 'peaked', 2003, 'G01R33/20',
      `magnetic, gradient, helium, resonance, spin, birdcage, cryogenic, radiofrequency, niobium, quadrature /
       coil, magnet, cryostat, shim, bore, sequence, shield, resonator / excite, polarize, saturate / homogeneity, contrast /`],
    ['ultrasound probes', 'steady', null, 'A61B8/00',
      `ultrasonic, piezoelectric, acoustic, doppler, harmonic, intravascular, convex, cardiac, annular, ultrasound /
       transducer, probe, beamformer, catheter, array, pulser, scanner, waveform / steer, emit, insonify / penetration, clarity /`],
  ],
  networks: [
    ['cellular radio', 'rising', 1998, 'H04B7/04',
      `wireless, uplink, downlink, cellular, mobile, orthogonal, pilot, radio, multipath, broadband /
       antenna, subcarrier, transceiver, station, symbol, scheduler, preamble, handset / transmit, allocate, modulate / throughput, coverage /
       spatial precoder, codebook index, femtocell beacon, cyclic prefix, millimeter beam, massive aperture`],
    ['cloud platforms', 'rising', 2006, 'G06F9/455',
      `virtual, cloud, tenant, elastic, guest, datacenter, storage, software, remote, cluster /
       machine, hypervisor, workload, server, instance, snapshot, platform, replica / migrate, deploy, replicate / scalability, availability /
       microservice orchestrator, sidecar agent, serverless runtime, autoscaling quota, overlay tunnel, immutable sandbox`],
    ['telephone switching', 'fading', 2001, 'H04M3/00',
      `telephone, analog, subscriber, facsimile, voice, toll, rotary, tone, crossbar, dial-up /
       trunk, modem, exchange, switchboard, line, relay, concentrator, ringer / dial, answer, interconnect / audibility, reliability /`],
    ['encryption', 'jittering', null, 'H04L9/00',
      `cryptographic, secret, public, authentication, symmetric, encryption, biometric, private, hash, security /
       key, certificate, token, cipher, credential, password, firewall, nonce / encrypt, authenticate, validate / privacy, integrity /`],
    ['optical links', 'peaked', 2004, 'H04B10/00',
      `optical, wavelength, erbium, photonic, dispersion, tunable, infrared, coherent, silica, polarization /
       fiber, amplifier, multiplexer, laser, waveguide, coupler, attenuator, interferometer / amplify, reflect, attenuate / bandwidth, linearity /`],
    ['packet routing', 'steady', null, 'H04L45/00',
      `packet, multicast, ethernet, ingress, egress, traffic, priority, congestion, protocol, unicast /
       router, queue, header, buffer, gateway, port, node, frame / forward, inspect, discard / latency, fairness /`],
  ],
};

export const TOPICS: Topic[] = Object.entries(DOMAINS).flatMap(([domain, entries]) =>
  entries.map(([name, trend, turn, patentClass, words]) => {
    const [modifiers, heads, verbs, benefits, newTerms] = words
      .split('/')
      .map((list) => list.split(',').flatMap((word) => word.trim() || []));
    return { name, domain, trend, turn, patentClass, modifiers, heads, verbs, benefits, newTerms };
  }),
);

/** Every phrase of a topic, the most used first. */
export function phrasesOf({ modifiers, heads }: Topic): string[] {
  return heads.flatMap((_, shift) =>
    modifiers.map((modifier, at) => `${modifier} ${heads[(at + shift) % heads.length]}`),
  );
}
