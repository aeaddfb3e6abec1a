import type { Tool } from "../tool.ts";

export const LIVE_TOOLS: Tool[] = [];
