//! The HTTP interface.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    body::Body,
    extract::{
        ConnectInfo, FromRequestParts, Path, Request, State, WebSocketUpgrade,
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header, request::Parts},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::de::DeserializeOwned;
use serde_json::json;
use starboard_engine::daily::{self, Date};
use starboard_wire::{Code, Created, Fault, NewRoom, RoomId, Standings, VERSION};
use tower_http::cors::{Any, CorsLayer};

use crate::{
    Shared,
    keys::KeyHash,
    limits::{Client, MAX_BODY},
    room, socket,
};

type Server = State<Arc<Shared>>;
type Answer<T> = Result<T, Refused>;

const BODY_PATIENCE: Duration = Duration::from_secs(20);

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    // No cookie is used, so a page of any origin can do only what its own key can.
    let any_site = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_hours(24));
    Router::new()
        .route("/api/v1/rooms", post(create_room))
        .route("/api/v1/rooms/{room}", get(enter_room))
        .route("/api/v1/rooms/{room}/record", get(read_record))
        .route("/api/v1/daily/{date}", get(read_standings).post(enter_result))
        .route("/api/v1/health", get(health))
        .method_not_allowed_fallback(wrong_method)
        .route_layer(middleware::from_fn_with_state(shared.clone(), count_request))
        .fallback(serve_site)
        .layer(any_site)
        .layer(middleware::map_response(harden))
        .with_state(shared)
}

struct Refused(Fault);

impl From<Fault> for Refused {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::BadKey => StatusCode::UNAUTHORIZED,
            Code::NotFound | Code::UnsupportedVersion => StatusCode::NOT_FOUND,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::BadRecord | Code::IllegalMove | Code::Unfinished | Code::DayClosed => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Code::RateLimited | Code::TooManyRooms | Code::Busy => StatusCode::TOO_MANY_REQUESTS,
            Code::Storage => StatusCode::INSUFFICIENT_STORAGE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self.0)).into_response()
    }
}

/// The variable part of a path. Unlike [`Path`], it refuses in JSON.
struct Segment(String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let path = Path::from_request_parts(parts, state).await;
        Ok(Self(path.map_err(|error| Code::NotFound.with(error))?.0))
    }
}

async fn count_request(
    State(shared): Server,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    // Only the last entry is the proxy's own word. A client can write the others.
    let header = request.headers().get_all("x-forwarded-for").iter().next_back();
    let forwarded = header.and_then(|it| it.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let client =
        Client::from(forwarded.filter(|_| shared.options.trust_proxy).unwrap_or(peer.ip()));
    shared.limits.count_request(client)?;
    request.extensions_mut().insert(client);
    Ok(next.run(request).await)
}

/// A record holds names, which no browser may take for a page.
async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn health(State(shared): Server) -> impl IntoResponse {
    Json(json!({ "version": VERSION, "open_rooms": shared.rooms.count() }))
}

async fn create_room(
    State(shared): Server,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Answer<impl IntoResponse> {
    let NewRoom { record } = read_json(body).await?;
    key(&headers)?;
    shared.limits.count_room(client)?;
    Ok((StatusCode::CREATED, Json(Created { room: shared.rooms.create(record).await? })))
}

/// A plain request gets the room once, without entering it.
async fn enter_room(
    State(shared): Server,
    Extension(client): Extension<Client>,
    Segment(room): Segment,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    Ok(match upgrade {
        Ok(upgrade) => socket::accept(upgrade, shared, client, room_id(&room)),
        Err(_) => Json(shared.rooms.look(&room_id(&room)?, key(&headers)?).await?).into_response(),
    })
}

async fn read_record(State(shared): Server, Segment(room): Segment) -> Answer<String> {
    Ok(shared.rooms.look(&room_id(&room)?, None).await?.record)
}

async fn read_standings(
    State(shared): Server,
    Segment(day): Segment,
    headers: HeaderMap,
) -> Answer<Json<Standings>> {
    Ok(Json(shared.daily.standings(date(&day)?, key(&headers)?).await?))
}

async fn enter_result(
    State(shared): Server,
    Segment(day): Segment,
    headers: HeaderMap,
    body: Body,
) -> Answer<Json<Standings>> {
    let result = read_json(body).await;
    let key = key(&headers)?
        .ok_or(Code::BadKey.with("a result needs a key, as Authorization: Bearer KEY"))?;
    Ok(Json(shared.daily.enter(date(&day)?, key, result?).await?))
}

async fn serve_site(
    State(shared): Server,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Answer<Response> {
    let file = shared.site.serve(uri.path(), &headers).filter(|_| method.is_safe());
    let is_other_version = uri.path().starts_with("/api/v") && !uri.path().starts_with("/api/v1/");
    Ok(file.ok_or_else(|| match is_other_version {
        true => Code::UnsupportedVersion.with(format!("this server speaks version {VERSION}")),
        false => Code::NotFound.with("there is nothing at that address"),
    })?)
}

async fn wrong_method(method: Method) -> impl IntoResponse {
    (
        StatusCode::METHOD_NOT_ALLOWED,
        Json(Code::BadMessage.with(format!("that address does not take {method}"))),
    )
}

async fn read_json<T: DeserializeOwned>(body: Body) -> Result<T, Fault> {
    let bytes = tokio::time::timeout(BODY_PATIENCE, axum::body::to_bytes(body, MAX_BODY)).await;
    let bytes = bytes.map_err(|_| Code::BadMessage.with("the request’s body did not arrive"))?;
    let bytes = bytes.map_err(|_| {
        Code::TooLarge
            .with(format!("the limit is {MAX_BODY} bytes for a request, and so for a record"))
    })?;
    serde_json::from_slice(&bytes).map_err(|error| {
        Code::BadMessage.with(format!("the body is not the JSON expected: {error}"))
    })
}

fn key(headers: &HeaderMap) -> Result<Option<KeyHash>, Fault> {
    let Some(header) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    let words = header.to_str().ok().and_then(|text| text.split_once(' '));
    let key = words
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, key)| key.trim());
    key.parse().map(|key| Some(KeyHash::of(&key))).map_err(|error| Code::BadKey.with(error))
}

fn room_id(text: &str) -> Result<RoomId, Fault> {
    text.parse().map_err(|_| room::not_found())
}

fn date(text: &str) -> Result<Date, Fault> {
    daily::parse_date(text).map_err(|error| Code::BadDate.with(error))
}
