<?php
/**
 * Plugin Name:       Going to Boston
 * Description:       The dice game Going to Boston, with worked turns and its odds, as a block and a shortcode. It calls no other site.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT OR Apache-2.0
 * Text Domain:       going-to-boston
 * Update URI:        false
 *
 * @package GoingToBoston
 */

declare( strict_types = 1 );

namespace GoingToBoston;

defined( 'ABSPATH' ) || exit;

const NAME    = 'going-to-boston';
const VERSION = '{{version}}';

/**
 * What the game's build knows: the element's options, each figure's usual height, the game's heights, and words by language.
 *
 * @return array{options: string[], figures: array<string, int>, heights: array<string, int>, words: array<string, array>}
 */
function facts(): array {
	static $facts = null;
	$facts      ??= wp_json_file_decode( __DIR__ . '/facts.json', array( 'associative' => true ) );
	return $facts;
}

/**
 * The plugin's few words, in English if the game does not speak that language.
 *
 * @param string $language A tag such as de-CH, or a locale such as de_CH.
 * @return array<string, mixed>
 */
function words( string $language ): array {
	return facts()['words'][ strtolower( preg_split( '/[-_]/', $language )[0] ) ] ?? facts()['words']['en'];
}

/**
 * Registers the scripts, the block and the shortcode. Nothing is enqueued until one of them is used.
 */
function register(): void {
	$needs = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities' );
	wp_register_script( NAME, plugins_url( 'game/embed.js', __FILE__ ), array(), VERSION, true );
	wp_register_script( NAME . '-editor', plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	register_block_type(
		__DIR__,
		array(
			'attributes'      => array_fill_keys( array( ...facts()['options'], 'height' ), array( 'type' => 'string' ) ),
			'render_callback' => __NAMESPACE__ . '\render_block',
		)
	);
	add_shortcode( NAME, __NAMESPACE__ . '\render' );
}
add_action( 'init', __NAMESPACE__ . '\register' );

/**
 * The editor's controls are in its user's language, and the preview is in the site's.
 */
function inform_editor(): void {
	$plugin = array(
		'folder'   => plugins_url( 'game/', __FILE__ ),
		'language' => get_locale(),
		'words'    => words( get_user_locale() ),
	);
	wp_localize_script( NAME . '-editor', 'goingToBostonPlugin', $plugin );
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\inform_editor' );

/**
 * The block's markup.
 *
 * @param array<string, mixed> $attributes The block's attributes.
 */
function render_block( array $attributes ): string {
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), render( $attributes ) );
}

/**
 * The element, with a link that holds its room and stands in for it where there is no script.
 *
 * @param array<int|string, mixed>|string $given A shortcode's or a block's attributes.
 */
function render( $given ): string {
	wp_enqueue_script( NAME );
	$given      = (array) $given;
	$options    = allowed( $given ) + array( 'lang' => get_bloginfo( 'language' ) );
	$folder     = plugins_url( 'game/', __FILE__ );
	$attributes = '';
	foreach ( $options as $name => $value ) {
		// Or a name could hold an entity, or a shortcode of its own.
		$text        = str_replace( array( '&', '[' ), array( '&amp;', '&#091;' ), $value );
		$attributes .= sprintf( ' %s="%s"', $name, esc_attr( $text ) );
	}
	$height = min( absint( $given['height'] ?? 0 ), 10000 );
	return sprintf(
		'<going-to-boston%s src="%s" style="display:block;min-height:%dpx"><span style="display:block;height:0;padding-bottom:%s"><a href="%s">%s</a></span></going-to-boston>',
		$attributes,
		esc_url( $folder ),
		$height,
		esc_attr( $height ? "{$height}px" : room( $options ) ),
		esc_url( $folder . 'index.html#' . http_build_query( $options, '', '&', PHP_QUERY_RFC3986 ) ),
		esc_html( words( $options['lang'] )['open'] )
	);
}

/**
 * Only the element's own options, as plain text. The game judges their values, and names any that is wrong.
 *
 * @param array<int|string, mixed> $given A word with no value, such as `practice`, has a number for its key.
 * @return array<string, string>
 */
function allowed( array $given ): array {
	$options = array();
	foreach ( array_filter( $given, 'is_scalar' ) as $key => $value ) {
		$name = strtolower( is_int( $key ) ? (string) $value : $key );
		if ( in_array( $name, facts()['options'], true ) ) {
			// The editor writes entities, and the builder writes %5B for a bracket.
			$text             = rawurldecode( html_entity_decode( (string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
			$options[ $name ] = is_int( $key ) ? 'on' : $text;
		}
	}
	return $options;
}

/**
 * The height that the element will have, for a padding, which alone can go by the column's width.
 *
 * @param array<string, string> $options The element's options.
 */
function room( array $options ): string {
	$word    = fn( string $name ): string => preg_replace( '/[^a-z0-9]/', '', strtolower( $options[ $name ] ?? '' ) );
	$heights = facts()['heights'];
	$compact = in_array( $word( 'panels' ), array( 'off', 'false', 'no', '0' ), true );
	$fixed   = facts()['figures'][ $word( 'view' ) ] ?? ( $compact ? $heights['game'] : null );
	return $fixed ? "{$fixed}px" : "clamp({$heights['game']}px,({$heights['wide']}px - 100%)*999,{$heights['stacked']}px)";
}
