/** A hex map as a board. */

import type { Chunk, HexGrid, HexView, Marker } from '../../api/types';
import type { Board, FramingRules, Tile } from '../board';
import type { FetchTile } from '../canvas/pictureTiles';
import type { Box, Point } from '../plane';
import { cellAt, cellOf, centreOf, corner, directions, labelOf, neighbour, SIDES } from './grid';
import { Land } from './land';
import { HexPicture } from './paint/picture';
import { paintHexTile } from './paint/tile';

const FOG_WORDS = { unknown: 'unknown to the group', seen: 'seen', visited: 'visited', mapped: 'mapped' };

export class HexBoard implements Board {
  readonly snapsToCorners = false;
  readonly readableScale = 56;
  private readonly land: Land;
  private readonly picture: HexPicture | null;

  constructor(
    private readonly grid: HexGrid,
    fetchTile?: FetchTile,
  ) {
    this.land = new Land(grid, (centre) => this.picture?.outdate(centre));
    this.picture = fetchTile ? new HexPicture(this.land, fetchTile) : null;
  }

  update(chunks: ReadonlyMap<string, Chunk>, markers: readonly Marker[]): Box[] {
    return this.land.update(chunks, markers);
  }

  extent(): Box | null {
    return this.land.extent();
  }

  framing(): FramingRules {
    return { smallestFit: 0, margin: 2, keepsCentred: false };
  }

  paint(tile: Tile): void {
    paintHexTile(tile, this.land, this.picture);
  }

  labelAt(point: Point): string {
    return labelOf(cellAt(this.grid, point));
  }

  pickAt(point: Point): string {
    return this.labelAt(point);
  }

  centre(label: string): Point | null {
    const cell = cellOf(label);
    return cell && centreOf(this.grid, cell);
  }

  outline(label: string): Point[] {
    const centre = this.centre(label);
    return centre ? SIDES.map((side) => corner(this.grid, centre, side)) : [];
  }

  /** The sides that part these hexes from all others, each as its two ends. */
  boundary(labels: readonly string[]): Point[][] {
    const inside = new Set(labels);
    return labels.flatMap((label) => {
      const cell = cellOf(label);
      if (!cell) return [];
      const centre = centreOf(this.grid, cell);
      const outer = SIDES.filter((side) => !inside.has(labelOf(neighbour(this.grid, cell, side))));
      return outer.map((side) => [corner(this.grid, centre, side), corner(this.grid, centre, side - 1)]);
    });
  }

  step(label: string, right: number, down: number): string {
    const cell = cellOf(label);
    return cell ? labelOf([cell[0] + right, cell[1] + down]) : label;
  }

  describe(label: string): string {
    const cell = cellOf(label);
    const hex = cell && this.land.at(cell)?.hex;
    return `${label}: ${hex ? this.facts(hex).join(', ') : 'unknown'}`;
  }

  features(label: string, markers: readonly Marker[]): string[] {
    return markers.filter((marker) => marker.label === label).map((marker) => marker.name);
  }

  private facts(hex: HexView): string[] {
    const compass = directions(this.grid);
    const facts = [hex.terrain, FOG_WORDS[hex.fog]];
    if (hex.region) facts.push(hex.region);
    for (const { kind, side } of hex.ways) facts.push(`${kind} ${compass[side]}`);
    if (hex.crossing) facts.push(hex.crossing);
    for (const { kind, side, crossing } of hex.edges) {
      const edge = `${kind} along the ${compass[side]} side`;
      facts.push(crossing ? `${edge} with a ${crossing}` : edge);
    }
    return facts;
  }
}
