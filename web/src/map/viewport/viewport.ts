/** Panning and zooming a map with Leaflet, in map units. */

import { CRS, DomUtil, type LatLng, latLng, Map as Leaflet, point as pixel, Transformation } from 'leaflet';
import { prefersReducedMotion } from 'svelte/motion';

import { type Box, contains, grown, type Point } from '../plane';

/** Zoom levels are this close together so that a map can fit its frame without stretching its tiles. */
const LEVELS_PER_DOUBLING = 5;
const BUTTON_LEVELS = 3;
const SCALES = { least: 1.2, most: 170 };

/** CSS pixels to a map unit. */
export const scaleAt = (zoom: number): number => 2 ** (zoom / LEVELS_PER_DOUBLING);
const zoomAt = (scale: number): number => Math.log2(scale) * LEVELS_PER_DOUBLING;

const PLANE = { ...CRS.Simple, transformation: new Transformation(1, 0, 1, 0), scale: scaleAt, zoom: zoomAt };
const pointOf = ({ lat, lng }: LatLng): Point => ({ x: lng, y: lat });
const placeOf = ({ x, y }: Point): LatLng => latLng(y, x);

/** Left undefined, Leaflet animates a short move and jumps a long one. */
const animation = (wanted: boolean) => (wanted && !prefersReducedMotion.current ? undefined : false);

/** The part of the map in view. */
export interface VisibleArea {
  box: Box;
  scale: number;
}

export class Viewport {
  readonly leaflet: Leaflet;
  /** While Leaflet animates a zoom it drops other moves and cannot be removed, so the last such wish waits here. */
  private zooming: { afterwards?: () => void } | null = null;

  constructor(
    frame: HTMLElement,
    interactive: boolean,
    private readonly readableScale: number,
  ) {
    this.leaflet = new Leaflet(frame, {
      crs: PLANE,
      center: [0, 0],
      zoom: Math.round(zoomAt(readableScale)),
      minZoom: Math.floor(zoomAt(SCALES.least)),
      maxZoom: Math.floor(zoomAt(SCALES.most)),
      zoomAnimation: !prefersReducedMotion.current,
      zoomAnimationThreshold: 2 * LEVELS_PER_DOUBLING,
      wheelPxPerZoomLevel: 25,
      inertia: !prefersReducedMotion.current,
      dragging: interactive,
      touchZoom: interactive,
      scrollWheelZoom: interactive,
      attributionControl: false,
      zoomControl: false,
      bounceAtZoomLimits: false,
      boxZoom: false,
      doubleClickZoom: false,
      fadeAnimation: false,
      keyboard: false,
      tapHold: false,
      trackResize: false,
    });
    this.leaflet.on('zoomanim', () => (this.zooming ??= {}));
    this.leaflet.on('zoomend', () => {
      if (this.zooming?.afterwards) queueMicrotask(this.zooming.afterwards);
      this.zooming = null;
    });
  }

  get visible(): VisibleArea {
    const bounds = this.leaflet.getBounds();
    const box = { left: bounds.getWest(), top: bounds.getSouth(), right: bounds.getEast(), bottom: bounds.getNorth() };
    return { box, scale: scaleAt(this.leaflet.getZoom()) };
  }

  get middle(): Point {
    return pointOf(this.leaflet.getCenter());
  }

  pointAt(event: MouseEvent): Point {
    return pointOf(this.leaflet.mouseEventToLatLng(event));
  }

  /** Carry `overlay` with the map. Its children sit at their map position times the scale last told to `see`. */
  attachOverlay(overlay: HTMLElement, see: (visible: VisibleArea) => void): void {
    const { leaflet } = this;
    let drawn = leaflet.getZoom();
    const settle = () => {
      drawn = leaflet.getZoom();
      DomUtil.setTransform(overlay, leaflet.getPixelOrigin().multiplyBy(-1), 1);
      see(this.visible);
    };
    overlay.classList.add('leaflet-zoom-animated');
    leaflet.getPanes().overlayPane.append(overlay);
    leaflet.on('zoom viewreset moveend', settle).on('zoomanim', ({ center, zoom }) => {
      const middle = leaflet.containerPointToLayerPoint(leaflet.getSize().divideBy(2));
      const origin = middle.subtract(leaflet.project(center, zoom)).round();
      DomUtil.setTransform(overlay, origin, leaflet.getZoomScale(zoom, drawn));
    });
    settle();
  }

  /** The largest scale that shows all of `box`. */
  scaleFor(box: Box): number {
    const size = this.leaflet.getSize();
    return Math.min(size.x / (box.right - box.left), size.y / (box.bottom - box.top));
  }

  /** Show all of `box`, at a scale of `largest` at most. */
  fit(box: Box, largest: number, smoothly: boolean): void {
    const scale = Math.min(largest, this.scaleFor(box));
    const middle = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    this.go(middle, Math.floor(zoomAt(scale)), smoothly);
  }

  /** Put `point` in the middle, and come closer if the map is too small to read. */
  centre(point: Point, smoothly: boolean): void {
    const near = this.visible.scale >= this.readableScale / 2;
    this.go(point, near ? this.leaflet.getZoom() : Math.round(zoomAt(this.readableScale)), smoothly);
  }

  /** Pan only as far as brings `point` and its surroundings into view. */
  reveal(point: Point, surroundings = 2): void {
    const { box, scale } = this.visible;
    const margin = Math.min(surroundings, (box.right - box.left) / 3, (box.bottom - box.top) / 3);
    if (contains(grown(box, -margin / 2), point)) return;
    const padding = pixel(margin * scale, margin * scale);
    this.whenStill(() => this.leaflet.panInside(placeOf(point), { padding, animate: animation(true) }));
  }

  zoom(steps: number): void {
    this.leaflet.setZoom(this.leaflet.getZoom() + steps * BUTTON_LEVELS);
  }

  close(): void {
    this.whenStill(() => this.leaflet.remove());
  }

  private whenStill(act: () => void): void {
    if (this.zooming) this.zooming.afterwards = act;
    else act();
  }

  private go(point: Point, zoom: number, smoothly: boolean): void {
    this.whenStill(() => this.leaflet.setView(placeOf(point), zoom, { animate: animation(smoothly) }));
  }
}
