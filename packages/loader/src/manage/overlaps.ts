import type { Configuration } from "../configuration.js";
import { type Plugin, serversOf } from "../plugins/plugin.js";
import { type Claim, FileTypes } from "../servers/file-types.js";
import { chooseServers, inLoadOrder } from "../servers/precedence.js";
import { fileTypesOf, type ServerSpec } from "../servers/spec.js";

/** Another server, and the file types that it shares with a plugin. */
export interface Overlap {
  server: string;
  /** Absent for a server from the settings. */
  plugin?: string;
  fileTypes: string[];
}

export interface Overlaps {
  /** Servers that would answer but for the plugin. */
  displaces: Overlap[];
  /** Servers that come first all the same. One with a `when` does so only where that holds. */
  outrankedBy: Overlap[];
}

/** What installing `plugin` changes. An update keeps its place in the load order, and a new plugin leads the installed. */
export function overlapsOf(plugin: Plugin, { plugins, servers }: Configuration): Overlaps {
  const own = plugin.enabled ? serversOf(plugin).filter(({ companion }) => !companion) : [];
  const place = plugins.findIndex(({ id }) => id === plugin.id);
  const rootsAhead = plugins.slice(0, Math.max(0, place)).map(({ root }) => root);
  const others = servers.filter(({ pluginRoot }) => place < 0 || pluginRoot !== plugins[place]?.root);
  const ahead = others.filter(({ pluginRoot = "" }) => rootsAhead.includes(pluginRoot));
  const types = new FileTypes(inLoadOrder([...new Set([...ahead, ...own, ...others])]));

  const displaced = new Map<ServerSpec, string[]>();
  const winners = new Map<ServerSpec, string[]>();
  for (const type of new Set(own.flatMap(fileTypesOf))) {
    const claims = types.claimsOn(type);
    const rivalClaims = claims.filter(({ spec }) => !own.includes(spec));
    const stillAnswering = possibleMainServers(claims);
    for (const rival of possibleMainServers(rivalClaims)) {
      const side = stillAnswering.includes(rival) ? winners : displaced;
      side.set(rival, [...(side.get(rival) ?? []), type]);
    }
  }
  return { displaces: listed(displaced), outrankedBy: listed(winners) };
}

/** The servers that answer in some project, whichever `when` holds there. */
function possibleMainServers(claims: Claim[]): ServerSpec[] {
  const specs = claims.map(({ spec }) => spec);
  const answersWhereItApplies = (candidate: ServerSpec): boolean => {
    const locate = (spec: ServerSpec): ServerSpec | undefined => (spec === candidate || !spec.when ? spec : undefined);
    return chooseServers<ServerSpec, never>(claims, locate, (_): _ is ServerSpec => true).main.includes(candidate);
  };
  return specs.filter(answersWhereItApplies);
}

function listed(fileTypesByServer: Map<ServerSpec, string[]>): Overlap[] {
  return [...fileTypesByServer].map(([spec, fileTypes]) => ({ server: spec.name, plugin: spec.plugin, fileTypes }));
}
